// expect: runtime-error
// says: aborted

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::process::abort()
    }
}
