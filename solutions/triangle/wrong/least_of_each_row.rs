// expect: wrong-answer
// Adds the least number of each row, whether or not they form a path.

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        triangle.iter().map(|row| row.iter().min().unwrap()).sum()
    }
}
