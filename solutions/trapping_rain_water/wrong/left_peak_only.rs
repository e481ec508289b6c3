// expect: wrong-answer
// Assumes that a tall enough wall always follows.

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let mut peak = 0;
        height
            .iter()
            .map(|&column| {
                peak = peak.max(column);
                peak - column
            })
            .sum()
    }
}
