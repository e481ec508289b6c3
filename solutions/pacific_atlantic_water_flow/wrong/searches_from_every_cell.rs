// expect: time-limit
// Follows the water downhill from each cell in turn. On flat ground every search
// covers the same cells again: O(n^2) for n cells.

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut cells = Vec::new();
        for row in 0..heights.len() {
            for column in 0..heights[0].len() {
                if reaches_both(&heights, row, column) {
                    cells.push(vec![row as i32, column as i32]);
                }
            }
        }
        cells
    }
}

fn reaches_both(heights: &[Vec<i32>], row: usize, column: usize) -> bool {
    let (rows, columns) = (heights.len(), heights[0].len());
    let mut seen = vec![vec![false; columns]; rows];
    seen[row][column] = true;
    let mut pending = vec![(row, column)];
    let (mut pacific, mut atlantic) = (false, false);
    while let Some((row, column)) = pending.pop() {
        pacific |= row == 0 || column == 0;
        atlantic |= row == rows - 1 || column == columns - 1;
        if pacific && atlantic {
            return true;
        }
        let sides =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
        for (r, c) in sides {
            if r < rows && c < columns && !seen[r][c] && heights[r][c] <= heights[row][column] {
                seen[r][c] = true;
                pending.push((r, c));
            }
        }
    }
    false
}
