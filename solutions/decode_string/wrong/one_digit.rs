// expect: wrong-answer
// Reads only the last digit of a count.

impl Solution {
    pub fn decode_string(s: String) -> String {
        let mut outer = Vec::new();
        let (mut text, mut count) = (String::new(), 0);
        for symbol in s.bytes() {
            match symbol {
                b'0'..=b'9' => count = usize::from(symbol - b'0'),
                b'[' => {
                    outer.push((text, count));
                    (text, count) = (String::new(), 0);
                }
                b']' => {
                    let (before, times) = outer.pop().unwrap();
                    text = before + &text.repeat(times);
                }
                letter => text.push(char::from(letter)),
            }
        }
        text
    }
}
