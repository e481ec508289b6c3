// Treat positions as nodes and matching words as edges, and search from the start, visiting each
// position once.
// Time O(n * d) for a dictionary of size d, space O(n).

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut seen = vec![false; s.len() + 1];
        let mut pending = vec![0];
        while let Some(start) = pending.pop() {
            for word in word_dict.iter().filter(|word| s[start..].starts_with(word.as_str())) {
                let end = start + word.len();
                if !seen[end] {
                    seen[end] = true;
                    pending.push(end);
                }
            }
        }
        seen[s.len()]
    }
}
