// Measure a run, and then write its short form behind the reading index. That form is never longer
// than the run, so nothing unread is overwritten.
// Time O(n), space O(1).

impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let (mut read, mut written) = (0, 0);
        while read < chars.len() {
            let character = chars[read];
            let length = chars[read..].iter().take_while(|&&other| other == character).count();
            read += length;
            chars[written] = character;
            written += 1;
            if length > 1 {
                for digit in length.to_string().chars() {
                    chars[written] = digit;
                    written += 1;
                }
            }
        }
        written as i32
    }
}
