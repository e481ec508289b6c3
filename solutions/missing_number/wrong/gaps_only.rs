// expect: wrong-answer
// Looks for a gap between sorted neighbours, and so never answers 0.

impl Solution {
    pub fn missing_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.windows(2).find(|pair| pair[1] > pair[0] + 1).map_or(nums.len() as i32, |pair| pair[0] + 1)
    }
}
