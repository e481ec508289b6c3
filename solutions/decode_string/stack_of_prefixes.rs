// An opening bracket puts the text so far and the count on a stack. The closing
// one repeats what was built since, and appends it to that text.
// Time O(d L) for depth d and an answer of L letters, space O(L).

impl Solution {
    pub fn decode_string(s: String) -> String {
        let mut outer = Vec::new();
        let (mut text, mut count) = (String::new(), 0);
        for symbol in s.bytes() {
            match symbol {
                b'0'..=b'9' => count = count * 10 + usize::from(symbol - b'0'),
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
