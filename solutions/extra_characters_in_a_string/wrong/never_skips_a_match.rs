// expect: wrong-answer
// Lets a letter be extra only if no word starts with it there.

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let mut fewest = vec![0; s.len() + 1];
        for start in (0..s.len()).rev() {
            fewest[start] = dictionary
                .iter()
                .filter(|word| s[start..].starts_with(*word))
                .map(|word| fewest[start + word.len()])
                .min()
                .unwrap_or(fewest[start + 1] + 1);
        }
        fewest[0]
    }
}
