// expect: wrong-answer
// Divides before multiplying, and loses the remainder.

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (short, long) = (i64::from(m.min(n)), i64::from(m.max(n)));
        (1..short).fold(1, |paths, step| paths / step * (long - 1 + step)) as i32
    }
}
