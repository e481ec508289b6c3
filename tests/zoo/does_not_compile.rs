// expect: compile-error
// says: does_not_compile.rs:6:

impl Solution {
    pub fn echo(n: i32) -> i32 {
        n + "one"
    }
}
