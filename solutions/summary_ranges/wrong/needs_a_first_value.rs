// expect: runtime-error
// Reads the first value before checking that there is one.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let mut spans = vec![(nums[0], nums[0])];
        for &value in &nums[1..] {
            let last = spans.last_mut().unwrap();
            if last.1 + 1 == value {
                last.1 = value;
            } else {
                spans.push((value, value));
            }
        }
        spans
            .into_iter()
            .map(|(start, end)| if start == end { start.to_string() } else { format!("{start}->{end}") })
            .collect()
    }
}
