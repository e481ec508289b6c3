// expect: wrong-answer
// Gives up when it cannot move on, even from the last index.

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (index, &jump) in nums.iter().enumerate() {
            reach = reach.max(index + jump as usize);
            if reach == index {
                return false;
            }
        }
        true
    }
}
