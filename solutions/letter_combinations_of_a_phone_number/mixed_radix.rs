// Number the combinations, and read each number as one choice for each key, like the wheels of an
// odometer.
// Time O(n * 4^n), space O(n) beside the answer.

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
        let keys: Vec<&[u8]> = digits.bytes().map(|digit| KEYS[usize::from(digit - b'2')].as_bytes()).collect();
        let spell = |mut number: usize| {
            let mut word = String::new();
            for key in &keys {
                word.push(char::from(key[number % key.len()]));
                number /= key.len();
            }
            word
        };
        (0..keys.iter().map(|key| key.len()).product()).map(spell).collect()
    }
}
