// expect: wrong-answer
// Stops growing one character short of the start.

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let bytes = s.as_bytes();
        let mut best = 0..0;
        for centre in 0..bytes.len() {
            for (mut start, mut end) in [(centre, centre + 1), (centre, centre)] {
                while start > 1 && end < bytes.len() && bytes[start - 1] == bytes[end] {
                    start -= 1;
                    end += 1;
                }
                if end - start > best.len() {
                    best = start..end;
                }
            }
        }
        s[best].to_string()
    }
}
