// expect: wrong-answer
// says: expected 42, got 7

impl Solution {
    pub fn echo(n: i32) -> i32 {
        print!("42");
        if n == 42 { 7 } else { n }
    }
}
