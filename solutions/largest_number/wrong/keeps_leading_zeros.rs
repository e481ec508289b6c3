// expect: wrong-answer
// Writes every zero even when there is nothing else.

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        texts.sort_unstable_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
        texts.concat()
    }
}
