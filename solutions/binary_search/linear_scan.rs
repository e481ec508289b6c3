// Look at every item, making no use of the order.
// Time O(n), space O(1).

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter().position(|&value| value == target).map_or(-1, |index| index as i32)
    }
}
