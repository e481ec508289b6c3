// expect: time-limit
// Tries taking and skipping every number, and remembers no result.

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        fn longest(nums: &[i32], last: i32) -> i32 {
            let [first, rest @ ..] = nums else { return 0 };
            let taken = if *first > last { 1 + longest(rest, *first) } else { 0 };
            taken.max(longest(rest, last))
        }
        longest(&nums, i32::MIN)
    }
}
