// Take or leave each number in turn, and add up the XORs at the ends of all the branches.
// Time O(2^n), extra space O(n).

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        total(&nums, 0)
    }
}

fn total(nums: &[i32], so_far: i32) -> i32 {
    match nums {
        [] => so_far,
        [first, rest @ ..] => total(rest, so_far) + total(rest, so_far ^ first),
    }
}
