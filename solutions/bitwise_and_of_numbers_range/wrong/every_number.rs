// expect: time-limit
// Visits every number. Stopping at 0 does not help when the ends share their highest bit.

impl Solution {
    pub fn range_bitwise_and(left: i32, right: i32) -> i32 {
        let mut result = left;
        for number in left..=right {
            result &= number;
            if result == 0 {
                break;
            }
        }
        result
    }
}
