// expect: time-limit
// Tries every start with every end, which is O(n^2).

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let mut longest = 0;
        for start in 0..nums.len() {
            let mut balance = 0;
            for (length, bit) in (1..).zip(&nums[start..]) {
                balance += 2 * bit - 1;
                if balance == 0 {
                    longest = longest.max(length);
                }
            }
        }
        longest
    }
}
