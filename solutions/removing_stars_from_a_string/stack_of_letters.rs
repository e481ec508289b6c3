// Build the answer as a stack: a letter is pushed, and a star pops the latest.
// Time O(n), space O(n) for the answer.

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut kept = String::new();
        for symbol in s.chars() {
            if symbol == '*' {
                kept.pop();
            } else {
                kept.push(symbol);
            }
        }
        kept
    }
}
