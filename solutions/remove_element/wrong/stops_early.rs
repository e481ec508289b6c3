// expect: wrong-answer
// Never examines the last item.

impl Solution {
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        let mut index = 0;
        while index + 1 < nums.len() {
            if nums[index] == val {
                nums.swap_remove(index);
            } else {
                index += 1;
            }
        }
        nums.len() as i32
    }
}
