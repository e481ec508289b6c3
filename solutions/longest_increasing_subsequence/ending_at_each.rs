// The best subsequence that ends at an item extends the best one that ends at a smaller, earlier
// item.
// Time O(n^2), space O(n).

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut lengths = vec![1; nums.len()];
        for last in 0..nums.len() {
            for earlier in 0..last {
                if nums[earlier] < nums[last] {
                    lengths[last] = lengths[last].max(lengths[earlier] + 1);
                }
            }
        }
        lengths.into_iter().max().unwrap_or(0)
    }
}
