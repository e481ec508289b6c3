// Sort so that a comes before b when a followed by b is greater than b followed
// by a.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        texts.sort_unstable_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
        if texts[0] == "0" { "0".into() } else { texts.concat() }
    }
}
