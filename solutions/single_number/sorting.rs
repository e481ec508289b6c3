// Sorted, the values pair up until the single one breaks the pattern or is left over.
// Time O(n log n), extra space O(log n).

impl Solution {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.chunks_exact(2).find(|pair| pair[0] != pair[1]).map_or(nums[nums.len() - 1], |pair| pair[0])
    }
}
