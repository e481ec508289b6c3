// Compare every row with every column, up to their first difference.
// Time O(n^3) for a side of n, space O(1).

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let mut pairs = 0;
        for row in &grid {
            for column in 0..grid.len() {
                pairs += i32::from(row.iter().eq(grid.iter().map(|cells| &cells[column])));
            }
        }
        pairs
    }
}
