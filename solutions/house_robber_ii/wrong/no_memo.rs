// expect: time-limit
// Tries robbing and skipping every house, and remembers no result.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn best(row: &[i32]) -> i32 {
            match row {
                [] => 0,
                [only] => *only,
                _ => best(&row[1..]).max(row[0] + best(&row[2..])),
            }
        }
        best(&nums[1..]).max(best(&nums[..nums.len() - 1])).max(nums[0])
    }
}
