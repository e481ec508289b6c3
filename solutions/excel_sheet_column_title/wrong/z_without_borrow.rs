// expect: wrong-answer
// Writes Z for a remainder of 0, but does not take its 26 off the number.

impl Solution {
    pub fn convert_to_title(mut column_number: i32) -> String {
        let mut letters = Vec::new();
        while column_number > 0 {
            letters.push(char::from(b'A' + ((column_number - 1) % 26) as u8));
            column_number /= 26;
        }
        letters.into_iter().rev().collect()
    }
}
