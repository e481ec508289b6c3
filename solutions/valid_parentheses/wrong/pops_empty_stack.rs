// expect: runtime-error
// Assumes that something is open when a closing bracket comes.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut awaited = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => awaited.push(')'),
                '[' => awaited.push(']'),
                '{' => awaited.push('}'),
                _ if awaited.pop().unwrap() == bracket => {}
                _ => return false,
            }
        }
        awaited.is_empty()
    }
}
