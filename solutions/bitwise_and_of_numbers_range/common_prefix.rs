// Only the high bits that both ends share stay fixed over the range. Shift the ends right until
// they agree, and shift the result back.
// Time O(log right), space O(1).

impl Solution {
    pub fn range_bitwise_and(mut left: i32, mut right: i32) -> i32 {
        let mut dropped = 0;
        while left != right {
            left >>= 1;
            right >>= 1;
            dropped += 1;
        }
        left << dropped
    }
}
