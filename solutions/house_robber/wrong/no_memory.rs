// expect: time-limit
// Solves each suffix again every time it is needed.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        Self::best(&nums)
    }

    fn best(nums: &[i32]) -> i32 {
        match nums {
            [] => 0,
            [only] => *only,
            [first, _, rest @ ..] => Self::best(&nums[1..]).max(first + Self::best(rest)),
        }
    }
}
