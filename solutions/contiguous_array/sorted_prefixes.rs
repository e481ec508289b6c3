// Sort the prefixes by ones minus zeros, and then by length. In each group with one balance, the
// first and the last enclose the longest even stretch.
// Time O(n log n), space O(n).

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let mut prefixes = vec![(0, 0)];
        let mut ones = 0;
        for (length, bit) in (1..).zip(nums) {
            ones += bit;
            prefixes.push((2 * ones - length, length));
        }
        prefixes.sort_unstable();
        prefixes.chunk_by(|a, b| a.0 == b.0).map(|group| group[group.len() - 1].1 - group[0].1).max().unwrap_or(0)
    }
}
