// expect: wrong-answer
// Adds the areas even when both cells are in one set already.

impl Solution {
    pub fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut parent: Vec<usize> = (0..rows * columns).collect();
        let mut areas = grid.concat();
        for row in 0..rows {
            for column in 0..columns {
                for (r, c) in [(row + 1, column), (row, column + 1)] {
                    if r < rows && c < columns && grid[row][column] == 1 && grid[r][c] == 1 {
                        let (own, other) =
                            (root(&mut parent, row * columns + column), root(&mut parent, r * columns + c));
                        parent[other] = own;
                        areas[own] = areas[own].saturating_add(areas[other]);
                    }
                }
            }
        }
        areas.into_iter().max().unwrap_or(0)
    }
}

fn root(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}
