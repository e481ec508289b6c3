// Start from n - 1. For each set bit of x, from the lowest, push the higher bits up by one and put
// a 1 in the gap.
// Time O(log x), space O(1).

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let mut last = i64::from(n - 1);
        for place in (0..i32::BITS).filter(|place| (x >> place) & 1 == 1) {
            let bit = 1 << place;
            let lower = last & (bit - 1);
            last = ((last - lower) << 1) | bit | lower;
        }
        last
    }
}
