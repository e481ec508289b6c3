// expect: wrong-answer
// Keeps the first two items without checking that there are two.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 2;
        for index in 2..nums.len() {
            if nums[index] != nums[kept - 2] {
                nums[kept] = nums[index];
                kept += 1;
            }
        }
        kept as i32
    }
}
