// expect: wrong-answer
// Takes an operation for a number only if it starts with a digit.

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let mut scores: Vec<i32> = Vec::new();
        for operation in &operations {
            let count = scores.len();
            match operation.as_str() {
                "+" => scores.push(scores.iter().rev().take(2).sum()),
                "D" => scores.push(2 * scores.last().unwrap_or(&0)),
                "C" => scores.truncate(count.saturating_sub(1)),
                number if number.as_bytes()[0].is_ascii_digit() => scores.push(number.parse().unwrap()),
                _ => {}
            }
        }
        scores.iter().sum()
    }
}
