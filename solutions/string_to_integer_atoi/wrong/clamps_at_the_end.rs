// expect: wrong-answer
// Trusts 64 bits to hold any number until the end.

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let (mut started, mut sign, mut magnitude) = (false, 1, 0i64);
        for byte in s.bytes() {
            match (started, byte) {
                (false, b' ') => continue,
                (false, b'+') => {}
                (false, b'-') => sign = -1,
                (_, b'0'..=b'9') => magnitude = magnitude.wrapping_mul(10).wrapping_add(i64::from(byte - b'0')),
                _ => break,
            }
            started = true;
        }
        magnitude.wrapping_mul(sign).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}
