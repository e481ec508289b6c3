// expect: wrong-answer
// Bursts the smallest inner balloon first, and the two ends last.

impl Solution {
    pub fn max_coins(mut nums: Vec<i32>) -> i32 {
        let mut coins = 0;
        while let Some(index) = (1..nums.len() - 1).min_by_key(|&index| nums[index]) {
            coins += nums[index - 1] * nums[index] * nums[index + 1];
            nums.remove(index);
        }
        coins + nums.iter().max().unwrap() + if nums.len() == 2 { nums[0] * nums[1] } else { 0 }
    }
}
