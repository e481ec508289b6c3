// expect: time-limit
// Builds the table of sums afresh for every call.

struct NumMatrix {
    matrix: Vec<Vec<i32>>,
}

impl NumMatrix {
    fn new(matrix: Vec<Vec<i32>>) -> Self {
        Self { matrix }
    }

    fn sums(&self) -> Vec<Vec<i32>> {
        let matrix = &self.matrix;
        let mut sums = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        for (row, cells) in matrix.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                sums[row + 1][column + 1] = cell + sums[row][column + 1] + sums[row + 1][column] - sums[row][column];
            }
        }
        sums
    }

    fn sum_region(&self, row1: i32, col1: i32, row2: i32, col2: i32) -> i32 {
        let sums = self.sums();
        let (top, bottom) = (&sums[row1 as usize], &sums[row2 as usize + 1]);
        let (left, right) = (col1 as usize, col2 as usize + 1);
        bottom[right] - top[right] - bottom[left] + top[left]
    }
}
