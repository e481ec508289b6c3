// expect: wrong-answer
// Remembers the dead ends of a search under a key of the two positions as text.
// Nothing separates them, so (1, 12) is given up once (11, 2) has failed.

use std::collections::HashSet;

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        let (s1, s2, s3) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        let mut seen = HashSet::new();
        let mut pending = vec![(0, 0)];
        while let Some((i, j)) = pending.pop() {
            let Some(letter) = s3.get(i + j) else { return true };
            if !seen.insert(format!("{i}{j}")) {
                continue;
            }
            if s2.get(j) == Some(letter) {
                pending.push((i, j + 1));
            }
            if s1.get(i) == Some(letter) {
                pending.push((i + 1, j));
            }
        }
        false
    }
}
