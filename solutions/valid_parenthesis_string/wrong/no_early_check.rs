// expect: wrong-answer
// Lets later symbols make up for a bracket that closed too soon.

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut fewest, mut most) = (0, 0);
        for symbol in s.chars() {
            fewest = 0.max(fewest + if symbol == '(' { 1 } else { -1 });
            most += if symbol == ')' { -1 } else { 1 };
        }
        fewest == 0 && most >= 0
    }
}
