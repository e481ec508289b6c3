// expect: wrong-answer
// Remembers the dead ends of a search under a key of the two positions as text.
// Nothing separates them, so (11, 0) is given up once (1, 10) has failed.

use std::collections::HashSet;

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (s, p) = (s.as_bytes(), p.as_bytes());
        let mut seen = HashSet::new();
        let mut pending = vec![(0, 0)];
        while let Some((i, j)) = pending.pop() {
            if (i, j) == (s.len(), p.len()) {
                return true;
            }
            if j == p.len() || !seen.insert(format!("{i}{j}")) {
                continue;
            }
            let is_starred = p.get(j + 1) == Some(&b'*');
            if i < s.len() && (p[j] == b'.' || p[j] == s[i]) {
                pending.push((i + 1, if is_starred { j } else { j + 1 }));
            }
            if is_starred {
                pending.push((i, j + 2));
            }
        }
        false
    }
}
