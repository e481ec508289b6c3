// Mistake: The digits are read into a 128-bit integer.
// Breaks on: A number of forty digits or more.

impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let value = digits.iter().fold(0u128, |v, &d| v * 10 + d as u128);
        (value + 1)
            .to_string()
            .bytes()
            .map(|b| (b - b'0') as i32)
            .collect()
    }
}
