// expect: wrong-answer
// Takes the length from the powers of 26, though 676 to 702 still have two letters.

impl Solution {
    pub fn convert_to_title(mut column_number: i32) -> String {
        let mut letters = Vec::new();
        for _ in 0..=column_number.ilog(26) {
            column_number -= 1;
            letters.push(char::from(b'A' + column_number.rem_euclid(26) as u8));
            column_number /= 26;
        }
        letters.into_iter().rev().collect()
    }
}
