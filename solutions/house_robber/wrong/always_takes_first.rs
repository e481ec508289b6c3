// expect: wrong-answer
// Always robs the first house.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let mut starting_at = vec![0; nums.len() + 3];
        for house in (0..nums.len()).rev() {
            starting_at[house] = nums[house] + starting_at[house + 2].max(starting_at[house + 3]);
        }
        starting_at[0]
    }
}
