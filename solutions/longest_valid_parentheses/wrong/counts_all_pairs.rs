// expect: wrong-answer
// Adds up all the matched pairs, even when a stray bracket stands between them.

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let (mut open, mut matched) = (0, 0);
        for bracket in s.chars() {
            if bracket == '(' {
                open += 1;
            } else if open > 0 {
                open -= 1;
                matched += 2;
            }
        }
        matched
    }
}
