// expect: wrong-answer
// Looks at only 32 places.

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let (mut last, mut count) = (i64::from(x), i64::from(n - 1));
        let mut place = 0;
        while count > 0 && place < 32 {
            if (last >> place) & 1 == 0 {
                last |= (count & 1) << place;
                count >>= 1;
            }
            place += 1;
        }
        last
    }
}
