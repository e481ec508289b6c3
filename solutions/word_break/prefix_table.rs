// A prefix can be cut if it is a shorter such prefix followed by a word. Only pieces as long as
// the longest word need looking up.
// Time O(d + n * w^2) for a dictionary of size d and words of up to w letters, space O(d + n).

use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        let mut can_cut = vec![true; s.len() + 1];
        for end in 1..=s.len() {
            can_cut[end] =
                (end.saturating_sub(longest)..end).any(|start| can_cut[start] && words.contains(&s[start..end]));
        }
        can_cut[s.len()]
    }
}
