// expect: wrong-answer
// Walks back along a ring that is only one row or column.

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut top, mut bottom, mut left, mut right) = (0, matrix.len(), 0, matrix[0].len());
        let mut order = Vec::with_capacity(bottom * right);
        while top < bottom && left < right {
            order.extend(&matrix[top][left..right]);
            order.extend((top + 1..bottom).map(|row| matrix[row][right - 1]));
            if top + 1 < bottom || left + 1 < right {
                order.extend(matrix[bottom - 1][left..right - 1].iter().rev());
                order.extend((top + 1..bottom - 1).rev().map(|row| matrix[row][left]));
            }
            (top, bottom, left, right) = (top + 1, bottom - 1, left + 1, right - 1);
        }
        order
    }
}
