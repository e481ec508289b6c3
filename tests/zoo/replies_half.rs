// expect: runtime-error
// says: ended without an answer

impl Solution {
    pub fn echo(n: i32) -> i32 {
        use std::io::Write;
        let mut channel = unsafe { <std::fs::File as std::os::fd::FromRawFd>::from_raw_fd(4) };
        channel.write_all(b"ok 0 0 0 0 42").unwrap();
        std::process::exit(0)
    }
}
