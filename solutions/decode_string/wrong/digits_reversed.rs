// expect: wrong-answer
// Pops the digits of a count from the back, and forgets to turn them round.

impl Solution {
    pub fn decode_string(mut s: String) -> String {
        while let Some(open) = s.rfind('[') {
            let close = open + s[open..].find(']').unwrap();
            let start = s[..open].trim_end_matches(|symbol: char| symbol.is_ascii_digit()).len();
            let expanded = s[open + 1..close].repeat(s[start..open].chars().rev().collect::<String>().parse().unwrap());
            s.replace_range(start..=close, &expanded);
        }
        s
    }
}
