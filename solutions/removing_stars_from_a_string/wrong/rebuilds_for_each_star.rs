// expect: time-limit
// Builds a new string for every star, which is O(n^2).

impl Solution {
    pub fn remove_stars(mut s: String) -> String {
        while let Some(star) = s.find('*') {
            s = s
                .char_indices()
                .filter(|&(index, _)| index != star && index + 1 != star)
                .map(|(_, symbol)| symbol)
                .collect();
        }
        s
    }
}
