// expect: wrong-answer
// Takes from the first string whenever it can.

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (mut first, mut second) = (s1.chars().peekable(), s2.chars().peekable());
        s1.len() + s2.len() == s3.len()
            && s3.chars().all(|letter| first.next_if_eq(&letter).or_else(|| second.next_if_eq(&letter)).is_some())
    }
}
