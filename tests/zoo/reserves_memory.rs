// expect: accepted
// says: 

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::hint::black_box(Vec::<u8>::with_capacity(1 << 30));
        n
    }
}
