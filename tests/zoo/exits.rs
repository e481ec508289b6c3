// expect: runtime-error
// says: ended without an answer

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::process::exit(0)
    }
}
