// expect: wrong-answer
// Pairs each opening bracket with the first closing one, which is wrong when
// they nest.

impl Solution {
    pub fn decode_string(s: String) -> String {
        let mut text = String::new();
        for piece in s.split(']') {
            let (head, part) = piece.split_once('[').unwrap_or((piece, ""));
            let letters = head.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
            text += letters;
            text += &part.repeat(head[letters.len()..].parse().unwrap_or(0));
        }
        text
    }
}
