// expect: compile-error
// says: unclosed delimiter

impl Solution {
    pub fn echo(n: i32) -> i32 {
        if n > 0 { n
    }
}
