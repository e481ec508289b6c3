// expect: wrong-answer
// Swaps once at each index, and never places the value that comes back.

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let n = nums.len() as i32;
        for index in 0..nums.len() {
            if (1..=n).contains(&nums[index]) {
                let home = nums[index] as usize - 1;
                if nums[home] == nums[index] {
                    continue;
                }
                nums.swap(index, home);
            }
        }
        (1..=n).find(|&value| nums[value as usize - 1] != value).unwrap_or(n + 1)
    }
}
