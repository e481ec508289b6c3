// expect: time-limit
// Tries every sequence of choices.

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        Self::weave(s1.as_bytes(), s2.as_bytes(), s3.as_bytes())
    }

    fn weave(a: &[u8], b: &[u8], woven: &[u8]) -> bool {
        let Some((letter, rest)) = woven.split_first() else { return a.is_empty() && b.is_empty() };
        (a.first() == Some(letter) && Self::weave(&a[1..], b, rest))
            || (b.first() == Some(letter) && Self::weave(a, &b[1..], rest))
    }
}
