// expect: accepted
// says: 

impl Solution {
    pub fn echo(n: i32) -> i32 {
        let before = std::hint::black_box(0usize) - 1;
        if n < 0 { before as i32 } else { n }
    }
}
