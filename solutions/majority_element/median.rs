// In sorted order, a run of more than half the items must cover the middle.
// Time O(n), space O(1).

impl Solution {
    pub fn majority_element(mut nums: Vec<i32>) -> i32 {
        let middle = nums.len() / 2;
        *nums.select_nth_unstable(middle).1
    }
}
