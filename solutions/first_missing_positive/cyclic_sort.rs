// The answer is at most n + 1, so only the values 1 to n matter. Swap each to the index one below
// it, and then find the first place that lacks its value.
// Time O(n), space O(1).

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let n = nums.len() as i32;
        for index in 0..nums.len() {
            while (1..=n).contains(&nums[index]) {
                let home = nums[index] as usize - 1;
                if nums[home] == nums[index] {
                    break;
                }
                nums.swap(index, home);
            }
        }
        (1..=n).find(|&value| nums[value as usize - 1] != value).unwrap_or(n + 1)
    }
}
