// Replace each number by the least sum of a path from the top to it, and take the least of the
// last row.
// Time O(n^2) for n rows, extra space O(1).

impl Solution {
    pub fn minimum_total(mut triangle: Vec<Vec<i32>>) -> i32 {
        for row in 1..triangle.len() {
            for index in 0..=row {
                let above = &triangle[row - 1];
                let cheaper = above[index.saturating_sub(1)].min(above[index.min(row - 1)]);
                triangle[row][index] += cheaper;
            }
        }
        triangle.last().into_iter().flatten().copied().min().unwrap_or(0)
    }
}
