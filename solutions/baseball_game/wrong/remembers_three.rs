// expect: wrong-answer
// Remembers only the last three scores, though cancels can uncover any number.

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let (mut recent, mut total) = ([0; 3], 0);
        for operation in &operations {
            let [third, second, last] = recent;
            let score = match operation.as_str() {
                "C" => {
                    total -= last;
                    recent = [0, third, second];
                    continue;
                }
                "+" => second + last,
                "D" => 2 * last,
                number => number.parse().unwrap(),
            };
            recent = [second, last, score];
            total += score;
        }
        total
    }
}
