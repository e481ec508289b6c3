// expect: time-limit
// Recurses on one digit and on two, and remembers no result.

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        fn count(digits: &[u8]) -> i32 {
            match digits {
                [] => 1,
                [b'0', ..] => 0,
                [b'1', _, ..] | [b'2', b'0'..=b'6', ..] => count(&digits[1..]) + count(&digits[2..]),
                _ => count(&digits[1..]),
            }
        }
        count(s.as_bytes())
    }
}
