// expect: wrong-answer
// Gives every key three letters.

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqr", "stu", "vwx"];
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            let letters = KEYS[usize::from(digit - b'2')];
            words =
                words.iter().flat_map(|word| letters.chars().map(move |letter| format!("{word}{letter}"))).collect();
        }
        words
    }
}
