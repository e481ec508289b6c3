// Every operation works on the end of the record, so keep it as a stack.
// Time O(n), extra space O(n).

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let mut scores: Vec<i32> = Vec::new();
        for operation in &operations {
            let count = scores.len();
            match operation.as_str() {
                "+" => scores.push(scores[count - 2] + scores[count - 1]),
                "D" => scores.push(2 * scores[count - 1]),
                "C" => scores.truncate(count - 1),
                number => scores.push(number.parse().unwrap()),
            }
        }
        scores.iter().sum()
    }
}
