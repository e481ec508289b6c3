// expect: wrong-answer
// Compares which letters occur, but not how often.

use std::collections::HashSet;

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        s.len() == t.len() && s.bytes().collect::<HashSet<_>>() == t.bytes().collect::<HashSet<_>>()
    }
}
