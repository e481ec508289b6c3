// expect: wrong-answer
// Keeps the lead in a byte, so a lead of 256 looks like none.

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let (mut candidate, mut lead) = (nums[0], 0_i8);
        for value in nums {
            if lead == 0 {
                candidate = value;
            }
            lead += if value == candidate { 1 } else { -1 };
        }
        candidate
    }
}
