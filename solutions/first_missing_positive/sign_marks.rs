// Make every value positive, and then record that v occurs by making the value at index v - 1
// negative.
// Time O(n), space O(1).

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let n = nums.len();
        for value in &mut nums {
            if *value <= 0 {
                *value = i32::MAX;
            }
        }
        for index in 0..n {
            let home = nums[index].unsigned_abs() as usize - 1;
            if home < n {
                nums[home] = -nums[home].abs();
            }
        }
        nums.iter().position(|&value| value > 0).unwrap_or(n) as i32 + 1
    }
}
