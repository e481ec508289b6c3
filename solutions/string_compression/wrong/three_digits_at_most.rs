// expect: wrong-answer
// Handles hundreds, tens and units, but a run may be 2,000 long.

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
                for unit in [100, 10, 1].into_iter().filter(|&unit| length >= unit) {
                    chars[written] = char::from(b'0' + (length / unit) as u8);
                    written += 1;
                }
            }
        }
        written as i32
    }
}
