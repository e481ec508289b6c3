// expect: time-limit
// Searches from a position again each time it gets there.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut pending = vec![0];
        while let Some(start) = pending.pop() {
            for word in word_dict.iter().filter(|word| s[start..].starts_with(word.as_str())) {
                let end = start + word.len();
                if end == s.len() {
                    return true;
                }
                pending.push(end);
            }
        }
        false
    }
}
