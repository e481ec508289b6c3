// Count the copies of each row in a map. Each column then finds all its matches with one look-up.
// Time O(n^2) for a side of n, space O(n^2) at most.

use std::collections::HashMap;

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let mut rows: HashMap<&[i32], i32> = HashMap::new();
        for row in &grid {
            *rows.entry(row).or_default() += 1;
        }
        (0..grid.len())
            .map(|index| {
                let column: Vec<i32> = grid.iter().map(|row| row[index]).collect();
                rows.get(column.as_slice()).copied().unwrap_or(0)
            })
            .sum()
    }
}
