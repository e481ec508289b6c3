// expect: runtime-error
// says: panics.rs:6:

impl Solution {
    pub fn echo(n: i32) -> i32 {
        assert!(n < 0, "too big");
        n
    }
}
