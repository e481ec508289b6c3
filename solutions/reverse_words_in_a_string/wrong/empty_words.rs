// expect: wrong-answer
// Splits at every single space, which keeps the wide gaps.

impl Solution {
    pub fn reverse_words(s: String) -> String {
        s.trim().split(' ').rev().collect::<Vec<_>>().join(" ")
    }
}
