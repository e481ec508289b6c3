// expect: accepted
// says: 

impl Solution {
    pub fn echo(n: i32) -> i32 {
        std::thread::spawn(move || n).join().unwrap()
    }
}
