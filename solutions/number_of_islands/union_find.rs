// Every land cell starts as an island of its own. Joining it to a different island above it or to
// its left leaves one fewer.
// Time O(n log n) at worst for n cells, extra space O(n).

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut parent: Vec<usize> = (0..rows * columns).collect();
        let mut islands = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == '0' {
                    continue;
                }
                islands += 1;
                for (r, c) in [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))] {
                    if r < rows && c < columns && grid[r][c] == '1' {
                        let (own, other) =
                            (root(&mut parent, row * columns + column), root(&mut parent, r * columns + c));
                        if own != other {
                            parent[own] = other;
                            islands -= 1;
                        }
                    }
                }
            }
        }
        islands
    }
}

fn root(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}
