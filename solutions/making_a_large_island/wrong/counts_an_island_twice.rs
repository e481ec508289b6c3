// expect: wrong-answer
// Removes repeated labels only when they come one after another.

impl Solution {
    pub fn largest_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        // Indexed by label. Labels start at 2, after water and unlabelled land.
        let mut areas = vec![0, 0];
        for row in 0..side {
            for column in 0..side {
                if grid[row][column] == 1 {
                    areas.push(label(&mut grid, row, column, areas.len() as i32));
                }
            }
        }
        let mut largest = areas.iter().copied().max().unwrap_or(0);
        for row in 0..side {
            for column in 0..side {
                if grid[row][column] == 0 {
                    let mut labels: Vec<i32> = [
                        (row.wrapping_sub(1), column),
                        (row + 1, column),
                        (row, column.wrapping_sub(1)),
                        (row, column + 1),
                    ]
                    .iter()
                    .filter_map(|&(r, c)| grid.get(r)?.get(c).copied())
                    .collect();
                    labels.dedup();
                    largest = largest.max(1 + labels.iter().map(|&label| areas[label as usize]).sum::<i32>());
                }
            }
        }
        largest
    }
}

/// Writes `mark` over one island, and returns its area.
fn label(grid: &mut [Vec<i32>], row: usize, column: usize, mark: i32) -> i32 {
    let (mut area, mut stack) = (0, vec![(row, column)]);
    while let Some((r, c)) = stack.pop() {
        if r < grid.len() && c < grid.len() && grid[r][c] == 1 {
            grid[r][c] = mark;
            area += 1;
            stack.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
        }
    }
    area
}
