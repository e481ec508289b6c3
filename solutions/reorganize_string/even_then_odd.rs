// Deal the letters, commonest first, into the even positions and then the odd ones. This works
// unless one letter has more copies than there are even positions.
// Time O(n), space O(n).

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut groups: Vec<(usize, char)> = ('a'..='z').map(|letter| (s.matches(letter).count(), letter)).collect();
        groups.sort_unstable_by(|a, b| b.cmp(a));
        if groups[0].0 > s.len().div_ceil(2) {
            return String::new();
        }
        let letters = groups.into_iter().flat_map(|(count, letter)| std::iter::repeat_n(letter, count));
        let places = (0..s.len()).step_by(2).chain((1..s.len()).step_by(2));
        let mut arranged = vec![' '; s.len()];
        for (place, letter) in places.zip(letters) {
            arranged[place] = letter;
        }
        arranged.into_iter().collect()
    }
}
