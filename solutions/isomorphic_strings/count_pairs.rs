// The pairing is one to one exactly when there are as many different pairs as there are different
// characters in each string.
// Time O(n), space O(1), as there are 128 characters.

use std::collections::HashSet;

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let pairs: HashSet<(u8, u8)> = s.bytes().zip(t.bytes()).collect();
        [s, t].iter().all(|text| text.bytes().collect::<HashSet<_>>().len() == pairs.len())
    }
}
