// List where the vowels are. Some c of them fit in a stretch if c consecutive
// positions span at most k letters, so binary search for the greatest such c.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let positions: Vec<usize> = s.match_indices(['a', 'e', 'i', 'o', 'u']).map(|(index, _)| index).collect();
        let (mut low, mut high) = (0, positions.len());
        while low < high {
            let count = (low + high).div_ceil(2);
            if positions.windows(count).any(|group| group[count - 1] - group[0] < k as usize) {
                low = count;
            } else {
                high = count - 1;
            }
        }
        low as i32
    }
}
