// Swap each remaining number into the next place, arrange the rest, and swap it back.
// Time O(n * n!), space O(n) beside the answer.

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::arrange(&mut nums, 0, &mut found);
        found
    }

    fn arrange(nums: &mut [i32], placed: usize, found: &mut Vec<Vec<i32>>) {
        if placed == nums.len() {
            found.push(nums.to_vec());
        }
        for next in placed..nums.len() {
            nums.swap(placed, next);
            Self::arrange(nums, placed + 1, found);
            nums.swap(placed, next);
        }
    }
}
