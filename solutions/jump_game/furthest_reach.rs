// The reachable indices form a prefix, so one number describes them all.
// Time O(n), space O(1).

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (index, &jump) in nums.iter().enumerate() {
            if index > reach {
                return false;
            }
            reach = reach.max(index + jump as usize);
        }
        true
    }
}
