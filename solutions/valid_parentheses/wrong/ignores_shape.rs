// expect: wrong-answer
// Lets any closing bracket close any opening one.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut awaited = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => awaited.push(')'),
                '[' => awaited.push(']'),
                '{' => awaited.push('}'),
                _ if awaited.pop().is_some() => {}
                _ => return false,
            }
        }
        awaited.is_empty()
    }
}
