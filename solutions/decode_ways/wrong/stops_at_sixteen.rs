// expect: wrong-answer
// Limits the second digit to 6 after a 1 as well as after a 2.

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut two_back, mut one_back, mut previous) = (0, 1_i32, b'0');
        for digit in s.bytes() {
            let alone = if digit == b'0' { 0 } else { one_back };
            let paired = if matches!((previous, digit), (b'1' | b'2', b'0'..=b'6')) { two_back } else { 0 };
            (two_back, one_back, previous) = (one_back, alone.saturating_add(paired), digit);
        }
        one_back
    }
}
