// expect: time-limit
// says: wall-clock limit

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::thread::sleep(std::time::Duration::MAX);
        n
    }
}
