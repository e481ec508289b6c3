// expect: wrong-answer
// Stores scores in 16 bits, which hold every given number but not its double.

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let mut scores: Vec<i16> = Vec::new();
        for operation in &operations {
            let count = scores.len();
            match operation.as_str() {
                "+" => scores.push(scores[count - 2] + scores[count - 1]),
                "D" => scores.push(2 * scores[count - 1]),
                "C" => scores.truncate(count - 1),
                number => scores.push(number.parse().unwrap()),
            }
        }
        scores.into_iter().map(i32::from).sum()
    }
}
