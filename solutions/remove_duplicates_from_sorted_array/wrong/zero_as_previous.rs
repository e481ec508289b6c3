// expect: wrong-answer
// Starts with 0 as the previous value, and so loses a leading 0.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let (mut kept, mut previous) = (0, 0);
        for index in 0..nums.len() {
            if nums[index] != previous {
                previous = nums[index];
                nums[kept] = previous;
                kept += 1;
            }
        }
        kept as i32
    }
}
