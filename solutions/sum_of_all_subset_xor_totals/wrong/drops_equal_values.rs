// expect: wrong-answer
// Removes repeated values, although each position makes subsets of its own.

impl Solution {
    pub fn subset_xor_sum(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.dedup();
        total(&nums, 0)
    }
}

fn total(nums: &[i32], so_far: i32) -> i32 {
    match nums {
        [] => so_far,
        [first, rest @ ..] => total(rest, so_far) + total(rest, so_far ^ first),
    }
}
