// slow: deep nesting takes one pass for each level.
// Erase adjacent pairs until none is left. A nested string vanishes.
// Time O(n^2), extra space O(n).

impl Solution {
    pub fn is_valid(mut s: String) -> bool {
        loop {
            let shorter = s.replace("()", "").replace("[]", "").replace("{}", "");
            if shorter.len() == s.len() {
                return s.is_empty();
            }
            s = shorter;
        }
    }
}
