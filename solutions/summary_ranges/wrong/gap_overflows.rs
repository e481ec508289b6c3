// expect: wrong-answer
// Measures a gap by subtraction, and one of 2^31 or more turns negative.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let mut ranges = Vec::new();
        let mut start = 0;
        while start < nums.len() {
            let mut end = start;
            while end + 1 < nums.len() && nums[end + 1] - nums[end] <= 1 {
                end += 1;
            }
            ranges.push(if start == end { nums[start].to_string() } else { format!("{}->{}", nums[start], nums[end]) });
            start = end + 1;
        }
        ranges
    }
}
