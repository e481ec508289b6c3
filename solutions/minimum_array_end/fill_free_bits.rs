// Every item has the bits of x, and the other bits count up from 0. So the last item has the bits
// of n - 1 in the places that x leaves free.
// Time O(log n + log x), space O(1).

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let (mut last, mut count) = (i64::from(x), i64::from(n - 1));
        let mut place = 0;
        while count > 0 {
            if (last >> place) & 1 == 0 {
                last |= (count & 1) << place;
                count >>= 1;
            }
            place += 1;
        }
        last
    }
}
