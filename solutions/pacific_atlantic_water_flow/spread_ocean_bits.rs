// Each cell holds one bit for each ocean that it drains into, and passes its bits to neighbours
// that are no lower. A cell is queued again only when it gains a bit.
// Time and extra space O(n) for n cells.

use std::collections::VecDeque;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut oceans = vec![vec![0; columns]; rows];
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for column in 0..columns {
                oceans[row][column] =
                    u8::from(row == 0 || column == 0) | (u8::from(row == rows - 1 || column == columns - 1) << 1);
                queue.push_back((row, column));
            }
        }
        while let Some((row, column)) = queue.pop_front() {
            let bits = oceans[row][column];
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && heights[row][column] <= heights[r][c] && bits & !oceans[r][c] != 0 {
                    oceans[r][c] |= bits;
                    queue.push_back((r, c));
                }
            }
        }
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells
            .filter(|&(row, column)| oceans[row][column] == 0b11)
            .map(|(row, column)| vec![row as i32, column as i32])
            .collect()
    }
}
