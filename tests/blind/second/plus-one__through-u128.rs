// Mistake: The digits are turned into a 128-bit integer, which holds only 38 of them.
// Breaks on: It fails on a number of 40 digits.
impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let value = digits
            .iter()
            .fold(0u128, |value, &d| value * 10 + d as u128);
        (value + 1)
            .to_string()
            .bytes()
            .map(|b| (b - b'0') as i32)
            .collect()
    }
}
