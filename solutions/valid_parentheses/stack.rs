// For each opening bracket, push the bracket that must close it. Each closing
// bracket must match the top, and nothing may be left over.
// Time O(n), extra space O(n).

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
        awaited.is_empty()
    }
}
