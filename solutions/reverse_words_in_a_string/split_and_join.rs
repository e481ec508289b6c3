// Collect the words from the last, and join them with single spaces.
// Time O(n), extra space O(n).

impl Solution {
    pub fn reverse_words(s: String) -> String {
        s.split_whitespace().rev().collect::<Vec<_>>().join(" ")
    }
}
