// Each land cell adds four sides, and each land neighbour above it or to its left hides two.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn island_perimeter(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut perimeter = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == 1 {
                    perimeter += 4;
                    if row > 0 && grid[row - 1][column] == 1 {
                        perimeter -= 2;
                    }
                    if column > 0 && grid[row][column - 1] == 1 {
                        perimeter -= 2;
                    }
                }
            }
        }
        perimeter
    }
}
