// Read with two states, before the number and inside it. A 64-bit magnitude that is capped at 2^31
// never overflows.
// Time O(n), space O(1).

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let (mut started, mut sign, mut magnitude) = (false, 1, 0i64);
        for byte in s.bytes() {
            match (started, byte) {
                (false, b' ') => continue,
                (false, b'+') => {}
                (false, b'-') => sign = -1,
                (_, b'0'..=b'9') => magnitude = (magnitude * 10 + i64::from(byte - b'0')).min(1 << 31),
                _ => break,
            }
            started = true;
        }
        (sign * magnitude).min(i32::MAX.into()) as i32
    }
}
