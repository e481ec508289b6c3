// expect: wrong-answer
// Always steps to the smaller of the two numbers below.

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        let (mut index, mut sum) = (0, triangle[0][0]);
        for row in &triangle[1..] {
            if row[index + 1] < row[index] {
                index += 1;
            }
            sum += row[index];
        }
        sum
    }
}
