// expect: time-limit
// says: CPU time limit of 300 ms

impl Solution {
    pub fn echo(n: i32) -> i32 {
        loop {
            std::hint::black_box(n);
        }
    }
}
