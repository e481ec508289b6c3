// expect: wrong-answer
// Returns the best subsequence that ends at the last item.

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
        lengths[nums.len() - 1]
    }
}
