// expect: accepted
// says: 

impl Solution {
    pub fn echo(n: i32) -> i32 {
        n + std::io::read_to_string(std::io::stdin()).unwrap().len() as i32
    }
}
