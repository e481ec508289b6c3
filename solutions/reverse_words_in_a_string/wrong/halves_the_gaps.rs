// expect: wrong-answer
// Replaces double spaces once, which leaves some of a longer gap.

impl Solution {
    pub fn reverse_words(s: String) -> String {
        s.trim().replace("  ", " ").split(' ').rev().collect::<Vec<_>>().join(" ")
    }
}
