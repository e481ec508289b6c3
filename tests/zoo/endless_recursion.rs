// expect: runtime-error
// says: stack overflow

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::hint::black_box(Self::echo(std::hint::black_box(n + 1))) + 1
    }
}
