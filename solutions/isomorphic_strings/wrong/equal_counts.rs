// expect: wrong-answer
// Compares how often the characters occur, but not where.

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let counts = |text: &str| {
            let mut counts = [0; 128];
            for byte in text.bytes() {
                counts[usize::from(byte)] += 1;
            }
            counts.sort_unstable();
            counts
        };
        counts(&s) == counts(&t)
    }
}
