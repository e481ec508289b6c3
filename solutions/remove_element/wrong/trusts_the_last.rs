// expect: wrong-answer
// Does not examine the item that fills a hole.

impl Solution {
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        let mut index = 0;
        while index < nums.len() {
            if nums[index] == val {
                nums.swap_remove(index);
            }
            index += 1;
        }
        nums.len() as i32
    }
}
