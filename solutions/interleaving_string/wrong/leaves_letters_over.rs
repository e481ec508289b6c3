// expect: wrong-answer
// Does not ask whether both strings are used up.

use std::collections::HashSet;

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let mut states = HashSet::from([(s1.as_str(), s2.as_str())]);
        for letter in s3.chars() {
            let mut next = HashSet::new();
            for (first, second) in states {
                next.extend(first.strip_prefix(letter).map(|rest| (rest, second)));
                next.extend(second.strip_prefix(letter).map(|rest| (first, rest)));
            }
            states = next;
        }
        !states.is_empty()
    }
}
