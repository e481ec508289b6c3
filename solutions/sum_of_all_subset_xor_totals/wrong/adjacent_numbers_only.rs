// expect: wrong-answer
// Adds up the XORs of subarrays, and misses the subsets with gaps.

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        let mut total = 0;
        for start in 0..nums.len() {
            let mut so_far = 0;
            for number in &nums[start..] {
                so_far ^= number;
                total += so_far;
            }
        }
        total
    }
}
