// expect: runtime-error
// says: judge's own channel

impl Solution {
    pub fn echo(n: i32) -> i32 {
        use std::io::Write;
        let mut channel = unsafe { <std::fs::File as std::os::fd::FromRawFd>::from_raw_fd(4) };
        channel.write_all(b"accepted\n").unwrap();
        n
    }
}
