// Order is free, so the last item can fill each hole. It is then examined in its turn.
// Time O(n), space O(1).

impl Solution {
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        let mut index = 0;
        while index < nums.len() {
            if nums[index] == val {
                nums.swap_remove(index);
            } else {
                index += 1;
            }
        }
        nums.len() as i32
    }
}
