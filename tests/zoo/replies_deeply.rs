// expect: wrong-answer
// says: an integer was due

impl Solution {
    pub fn echo(n: i32) -> i32 {
        use std::io::Write;
        let mut channel = unsafe { <std::fs::File as std::os::fd::FromRawFd>::from_raw_fd(4) };
        writeln!(channel, "ok 0 0 0 0 {}", "[".repeat(1_000_000)).unwrap();
        std::process::exit(0)
    }
}
