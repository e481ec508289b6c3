// expect: wrong-answer
// Counts a column once, however many rows it matches.

use std::collections::HashMap;

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let mut rows: HashMap<&[i32], i32> = HashMap::new();
        for row in &grid {
            rows.insert(row, 1);
        }
        (0..grid.len())
            .map(|index| {
                let column: Vec<i32> = grid.iter().map(|row| row[index]).collect();
                rows.get(column.as_slice()).copied().unwrap_or(0)
            })
            .sum()
    }
}
