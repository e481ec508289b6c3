// expect: time-limit
// Tries all three readings of every star, and remembers no result.

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        fn balances(symbols: &[u8], depth: i32) -> bool {
            match symbols {
                _ if depth < 0 => false,
                [] => depth == 0,
                [b'(', rest @ ..] => balances(rest, depth + 1),
                [b')', rest @ ..] => balances(rest, depth - 1),
                [_, rest @ ..] => (-1..=1).any(|change| balances(rest, depth + change)),
            }
        }
        balances(s.as_bytes(), 0)
    }
}
