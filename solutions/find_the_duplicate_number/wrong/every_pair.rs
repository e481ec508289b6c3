// expect: time-limit
// Compares every number with every later one.

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        for (index, &num) in nums.iter().enumerate() {
            for &later in &nums[index + 1..] {
                if later == num {
                    return num;
                }
            }
        }
        unreachable!()
    }
}
