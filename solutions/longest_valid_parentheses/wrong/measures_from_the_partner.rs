// expect: wrong-answer
// Measures from a bracket's own partner, so runs that stand side by side are not joined.

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let (mut open, mut longest) = (Vec::new(), 0);
        for (position, bracket) in (0..).zip(s.chars()) {
            if bracket == '(' {
                open.push(position);
            } else if let Some(partner) = open.pop() {
                longest = longest.max(position - partner + 1);
            }
        }
        longest
    }
}
