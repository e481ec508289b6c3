// expect: output-limit
// says: the answer is over the limit

impl Solution {
    pub fn echo(n: i32) -> i32 {
        use std::io::Write;
        let mut channel = unsafe { <std::fs::File as std::os::fd::FromRawFd>::from_raw_fd(4) };
        loop {
            channel.write_all(&[49; 1 << 16]).unwrap();
        }
    }
}
