// Prefix sums count the ones of any square at once. At each corner, test only the square that
// would beat the best so far.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut ones = vec![vec![0; columns + 1]; rows + 1];
        let mut side = 0;
        for row in 1..=rows {
            for column in 1..=columns {
                ones[row][column] = ones[row - 1][column] + ones[row][column - 1] - ones[row - 1][column - 1]
                    + usize::from(matrix[row - 1][column - 1] == '1');
                let next = side + 1;
                if next <= row.min(column) {
                    let (top, left) = (row - next, column - next);
                    if ones[row][column] + ones[top][left] - ones[top][column] - ones[row][left] == next * next {
                        side = next;
                    }
                }
            }
        }
        (side * side) as i32
    }
}
