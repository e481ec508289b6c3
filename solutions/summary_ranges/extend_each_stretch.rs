// From the start of a stretch, move its end on while the next value is 1 more.
// Time O(n), extra space O(1) besides the answer.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let mut ranges = Vec::new();
        let mut start = 0;
        while start < nums.len() {
            let mut end = start;
            // A greater value follows, so adding 1 cannot overflow.
            while end + 1 < nums.len() && nums[end] + 1 == nums[end + 1] {
                end += 1;
            }
            ranges.push(if start == end { nums[start].to_string() } else { format!("{}->{}", nums[start], nums[end]) });
            start = end + 1;
        }
        ranges
    }
}
