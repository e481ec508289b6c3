// expect: wrong-answer
// Looks for value + 1 in 32 bits, so the greatest integer seems to be followed by the least.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let is_absent = |value: Option<i32>| value.is_none_or(|value| nums.binary_search(&value).is_err());
        let starts = nums.iter().filter(|value| is_absent(Some(*value - 1)));
        let ends = nums.iter().filter(|value| is_absent(Some(*value + 1)));
        starts
            .zip(ends)
            .map(|(start, end)| if start == end { start.to_string() } else { format!("{start}->{end}") })
            .collect()
    }
}
