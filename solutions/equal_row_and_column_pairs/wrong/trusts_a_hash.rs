// expect: wrong-answer
// Takes lines with one hash in base 31 to be equal, although values exceed 31.

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let key =
            |line: &[i32]| line.iter().fold(0_i64, |hash, &value| hash.wrapping_mul(31).wrapping_add(i64::from(value)));
        let rows: Vec<_> = grid.iter().map(|row| key(row)).collect();
        (0..grid.len())
            .map(|index| {
                let column = key(&grid.iter().map(|row| row[index]).collect::<Vec<_>>());
                rows.iter().filter(|&row| *row == column).count() as i32
            })
            .sum()
    }
}
