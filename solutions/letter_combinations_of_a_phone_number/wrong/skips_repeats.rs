// expect: wrong-answer
// Refuses to use a letter twice in one string.

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            let letters = KEYS[usize::from(digit - b'2')];
            words = words
                .iter()
                .flat_map(|word| {
                    letters
                        .chars()
                        .filter(move |&letter| !word.contains(letter))
                        .map(move |letter| format!("{word}{letter}"))
                })
                .collect();
        }
        words
    }
}
