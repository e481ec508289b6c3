// expect: wrong-answer
// Moves on after a removal, so a run of three keeps two.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut index = 1;
        while index < nums.len() {
            if nums[index] == nums[index - 1] {
                nums.remove(index);
            }
            index += 1;
        }
        nums.len() as i32
    }
}
