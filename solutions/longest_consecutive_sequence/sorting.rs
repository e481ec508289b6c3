// Sorted and without repeats, the list falls apart into its runs.
// Time O(n log n), extra space O(log n).

impl Solution {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.dedup();
        nums.chunk_by(|a, b| a + 1 == *b).map(<[i32]>::len).max().unwrap_or(0) as i32
    }
}
