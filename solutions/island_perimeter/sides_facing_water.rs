// Look across all four sides of each land cell, and count those with water or the edge beyond.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn island_perimeter(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let is_water = |&(r, c): &(usize, usize)| r >= rows || c >= columns || grid[r][c] == 0;
        let land = (0..rows * columns).map(|cell| (cell / columns, cell % columns)).filter(|cell| !is_water(cell));
        land.flat_map(|(row, column)| {
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        })
        .filter(is_water)
        .count() as i32
    }
}
