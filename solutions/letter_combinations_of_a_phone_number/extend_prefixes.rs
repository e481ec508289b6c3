// Start from the empty string, and for each digit extend every string by each letter of its key.
// Time and space O(n * 4^n).

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            let letters = KEYS[usize::from(digit - b'2')];
            words =
                words.iter().flat_map(|word| letters.chars().map(move |letter| format!("{word}{letter}"))).collect();
        }
        words
    }
}
