// Walk straight on, marking each cell, and turn right at the edge or at a marked cell.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        const READ: i32 = i32::MIN;
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let (mut row, mut column, mut down, mut across) = (0usize, 0usize, 0, 1);
        let mut order = Vec::with_capacity(rows * columns);
        for _ in 0..rows * columns {
            order.push(matrix[row][column]);
            matrix[row][column] = READ;
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
            if r >= rows || c >= columns || matrix[r][c] == READ {
                (down, across) = (across, -down);
            }
            (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
        }
        order
    }
}
