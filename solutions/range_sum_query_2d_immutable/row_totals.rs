// Keep running totals along each row, and add up one difference for each row of the rectangle.
// Time O(m * n) to build and O(m) a call, space O(m * n).

struct NumMatrix {
    totals: Vec<Vec<i32>>,
}

impl NumMatrix {
    fn new(mut matrix: Vec<Vec<i32>>) -> Self {
        for row in &mut matrix {
            row.insert(0, 0);
            for column in 1..row.len() {
                row[column] += row[column - 1];
            }
        }
        Self { totals: matrix }
    }

    fn sum_region(&self, row1: i32, col1: i32, row2: i32, col2: i32) -> i32 {
        self.totals[row1 as usize..=row2 as usize].iter().map(|row| row[col2 as usize + 1] - row[col1 as usize]).sum()
    }
}
