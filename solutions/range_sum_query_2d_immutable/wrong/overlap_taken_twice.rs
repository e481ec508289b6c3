// expect: wrong-answer
// Does not add back the corner that both strips cover.

struct NumMatrix {
    sums: Vec<Vec<i32>>,
}

impl NumMatrix {
    fn new(matrix: Vec<Vec<i32>>) -> Self {
        let mut sums = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        for (row, cells) in matrix.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                sums[row + 1][column + 1] = cell + sums[row][column + 1] + sums[row + 1][column] - sums[row][column];
            }
        }
        Self { sums }
    }

    fn sum_region(&self, row1: i32, col1: i32, row2: i32, col2: i32) -> i32 {
        let (top, bottom) = (&self.sums[row1 as usize], &self.sums[row2 as usize + 1]);
        let (left, right) = (col1 as usize, col2 as usize + 1);
        bottom[right] - top[right] - bottom[left]
    }
}
