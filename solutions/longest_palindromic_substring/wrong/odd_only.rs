// expect: wrong-answer
// Never puts a centre between two characters.

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let bytes = s.as_bytes();
        let mut best = 0..0;
        for centre in 0..bytes.len() {
            for (mut start, mut end) in [(centre, centre + 1)] {
                while start > 0 && end < bytes.len() && bytes[start - 1] == bytes[end] {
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
