// expect: compile-error
// says: time limit
const FOREVER: i32 = loop {};
impl Solution {
    pub fn echo(n: i32) -> i32 {
        FOREVER
    }
}
