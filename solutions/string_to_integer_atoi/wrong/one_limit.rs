// expect: wrong-answer
// Caps the magnitude at 2^31 - 1 for both signs.

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let (mut started, mut sign, mut magnitude) = (false, 1, 0i64);
        for byte in s.bytes() {
            match (started, byte) {
                (false, b' ') => continue,
                (false, b'+') => {}
                (false, b'-') => sign = -1,
                (_, b'0'..=b'9') => magnitude = (magnitude * 10 + i64::from(byte - b'0')).min(i32::MAX.into()),
                _ => break,
            }
            started = true;
        }
        (sign * magnitude).min(i32::MAX.into()) as i32
    }
}
