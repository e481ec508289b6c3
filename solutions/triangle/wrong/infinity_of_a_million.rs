// expect: wrong-answer
// Starts the search for the least sum at a million, although a path can cost twice that.

impl Solution {
    pub fn minimum_total(mut triangle: Vec<Vec<i32>>) -> i32 {
        for row in 1..triangle.len() {
            for index in 0..=row {
                let above = &triangle[row - 1];
                let cheaper = above[index.saturating_sub(1)].min(above[index.min(row - 1)]);
                triangle[row][index] += cheaper;
            }
        }
        triangle.last().into_iter().flatten().copied().fold(1_000_000, i32::min)
    }
}
