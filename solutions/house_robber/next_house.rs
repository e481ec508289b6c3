// Find the best haul that starts at each house. It never pays to skip three in a row, so the next
// house is two or three further on.
// Time O(n), space O(n).

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let mut starting_at = vec![0; nums.len() + 3];
        for house in (0..nums.len()).rev() {
            starting_at[house] = nums[house] + starting_at[house + 2].max(starting_at[house + 3]);
        }
        starting_at[0].max(starting_at[1])
    }
}
