// The last opening bracket has no other inside it. Replace that repeat by its
// text, until no bracket is left.
// Time O(b L) for b repeats and an answer of L letters, space O(L).

impl Solution {
    pub fn decode_string(mut s: String) -> String {
        while let Some(open) = s.rfind('[') {
            let close = open + s[open..].find(']').unwrap();
            let start = s[..open].trim_end_matches(|symbol: char| symbol.is_ascii_digit()).len();
            let expanded = s[open + 1..close].repeat(s[start..open].parse().unwrap());
            s.replace_range(start..=close, &expanded);
        }
        s
    }
}
