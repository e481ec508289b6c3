// In reading order, each value moves k places on and wraps at the end. Write it straight to its
// new cell.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn shift_grid(grid: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut shifted = vec![vec![0; columns]; rows];
        for (position, &value) in grid.iter().flatten().enumerate() {
            let target = (position + k as usize) % (rows * columns);
            shifted[target / columns][target % columns] = value;
        }
        shifted
    }
}
