// expect: wrong-answer
// Shifts each bit in 32 bits, and widens only afterwards.

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let (mut last, mut count) = (i64::from(x), i64::from(n - 1));
        let mut place = 0;
        while count > 0 {
            if (last >> place) & 1 == 0 {
                last |= i64::from((count as i32 & 1).wrapping_shl(place));
                count >>= 1;
            }
            place += 1;
        }
        last
    }
}
