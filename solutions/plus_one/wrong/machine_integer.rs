// expect: wrong-answer
// Converts to 64 bits and back.

impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let value = digits.iter().fold(0u64, |value, &digit| value.wrapping_mul(10).wrapping_add(digit as u64));
        value.wrapping_add(1).to_string().bytes().map(|digit| i32::from(digit - b'0')).collect()
    }
}
