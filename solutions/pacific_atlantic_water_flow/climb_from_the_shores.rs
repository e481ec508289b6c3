// Search uphill from each ocean's shore, and keep the cells that both searches reach.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let pacific = drained(&heights, 0, 0);
        let atlantic = drained(&heights, rows - 1, columns - 1);
        let mut cells = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                if pacific[row][column] && atlantic[row][column] {
                    cells.push(vec![row as i32, column as i32]);
                }
            }
        }
        cells
    }
}

/// The cells whose water reaches the ocean along this row and this column.
fn drained(heights: &[Vec<i32>], shore_row: usize, shore_column: usize) -> Vec<Vec<bool>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let mut reached = vec![vec![false; columns]; rows];
    let mut stack: Vec<_> = (0..rows).map(|row| (row, shore_column)).collect();
    stack.extend((0..columns).map(|column| (shore_row, column)));
    while let Some((row, column)) = stack.pop() {
        if std::mem::replace(&mut reached[row][column], true) {
            continue;
        }
        for (r, c) in
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        {
            if r < rows && c < columns && heights[r][c] >= heights[row][column] {
                stack.push((r, c));
            }
        }
    }
    reached
}
