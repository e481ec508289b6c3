// expect: wrong-answer
// Shifts the 32-bit x by 32 or more, which wraps round to its low bits.

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let (mut last, mut count) = (i64::from(x), i64::from(n - 1));
        let mut place = 0;
        while count > 0 {
            if x.wrapping_shr(place) & 1 == 0 {
                last |= (count & 1) << place;
                count >>= 1;
            }
            place += 1;
        }
        last
    }
}
