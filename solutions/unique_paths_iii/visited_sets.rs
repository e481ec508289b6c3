// Advance all walks together, merging those that have visited the same cells and stand on the same
// one.
// Time and extra space O(n * 2^n) at worst for n cells.

use std::collections::HashMap;

impl Solution {
    pub fn unique_paths_iii(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = grid.concat();
        let find = |value: i32| cells.iter().position(|&cell| cell == value).expect("there is a start and an end");
        let mut walks = HashMap::from([((1u32 << find(1), find(1)), 1)]);
        for _ in 1..cells.iter().filter(|&&cell| cell != -1).count() {
            for ((visited, cell), count) in std::mem::take(&mut walks) {
                let (row, column) = (cell / columns, cell % columns);
                for (r, c) in
                    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
                {
                    if r < rows && c < columns && grid[r][c] != -1 {
                        let next = r * columns + c;
                        if visited & (1 << next) == 0 {
                            *walks.entry((visited | (1 << next), next)).or_insert(0) += count;
                        }
                    }
                }
            }
        }
        walks.into_iter().filter(|&((_, cell), _)| cells[cell] == 2).map(|(_, count)| count).sum()
    }
}
