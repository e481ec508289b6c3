// expect: wrong-answer
// Abandons a start once its sum is over k, though negative items may bring it back.

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut stretches = 0;
        for start in 0..nums.len() {
            let mut sum = 0;
            for value in &nums[start..] {
                sum += value;
                if sum > k {
                    break;
                }
                stretches += i32::from(sum == k);
            }
        }
        stretches
    }
}
