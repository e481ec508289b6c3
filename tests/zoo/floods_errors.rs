// expect: output-limit
// says: 

impl Solution {
    pub fn echo(n: i32) -> i32 {
        loop {
            eprintln!("{}", "tick".repeat(1000));
        }
    }
}
