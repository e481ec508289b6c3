// A value starts a stretch if the one below it is absent, and ends one if the one above it is. The
// starts and the ends pair up in order.
// Time O(n log n), extra space O(1) besides the answer.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let is_absent = |value: Option<i32>| value.is_none_or(|value| nums.binary_search(&value).is_err());
        let starts = nums.iter().filter(|value| is_absent(value.checked_sub(1)));
        let ends = nums.iter().filter(|value| is_absent(value.checked_add(1)));
        starts
            .zip(ends)
            .map(|(start, end)| if start == end { start.to_string() } else { format!("{start}->{end}") })
            .collect()
    }
}
