// expect: wrong-answer
// Joins the digits of a line without separators, so 1, 11 looks like 11, 1.

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let key = |line: &[i32]| line.iter().map(i32::to_string).collect::<String>();
        let rows: Vec<_> = grid.iter().map(|row| key(row)).collect();
        (0..grid.len())
            .map(|index| {
                let column = key(&grid.iter().map(|row| row[index]).collect::<Vec<_>>());
                rows.iter().filter(|&row| *row == column).count() as i32
            })
            .sum()
    }
}
