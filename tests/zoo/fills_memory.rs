// expect: memory-limit
// says: memory limit of 32 MB

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::hint::black_box(vec![1u8; 4 << 30]);
        n
    }
}
