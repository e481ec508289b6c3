// A cancelled score affects nothing that survives, so first strike out, from
// the back, the operations that a "C" undoes. The rest needs only the last two
// scores.
// Time O(n), extra space O(n).

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let mut cancels = 0;
        let mut surviving = Vec::new();
        for operation in operations.iter().rev() {
            match operation.as_str() {
                "C" => cancels += 1,
                _ if cancels > 0 => cancels -= 1,
                other => surviving.push(other),
            }
        }
        let (mut before, mut last, mut total) = (0, 0, 0);
        for operation in surviving.into_iter().rev() {
            let score = match operation {
                "+" => before + last,
                "D" => 2 * last,
                number => number.parse().unwrap(),
            };
            (before, last) = (last, score);
            total += score;
        }
        total
    }
}
