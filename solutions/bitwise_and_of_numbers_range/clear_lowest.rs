// While right is above left, right - 1 is in the range, and the AND with it clears the lowest 1.
// The numbers skipped that way can clear nothing more.
// Time O(log right), space O(1).

impl Solution {
    pub fn range_bitwise_and(left: i32, mut right: i32) -> i32 {
        while right > left {
            right &= right - 1;
        }
        right
    }
}
