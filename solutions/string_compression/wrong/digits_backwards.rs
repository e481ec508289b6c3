// expect: wrong-answer
// Writes the digits of a length in the order in which division finds them, last first.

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
                for digit in length.to_string().chars().rev() {
                    chars[written] = digit;
                    written += 1;
                }
            }
        }
        written as i32
    }
}
