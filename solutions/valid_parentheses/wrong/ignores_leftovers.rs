// expect: wrong-answer
// Accepts brackets that are never closed.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut awaited = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => awaited.push(')'),
                '[' => awaited.push(']'),
                '{' => awaited.push('}'),
                _ if awaited.pop() == Some(bracket) => {}
                _ => return false,
            }
        }
        true
    }
}
