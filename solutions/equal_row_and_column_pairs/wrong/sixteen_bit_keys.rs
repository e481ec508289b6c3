// expect: wrong-answer
// Packs each value into a 16-bit character.

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let key = |line: &[i32]| line.iter().map(|&value| value as u16).collect::<Vec<_>>();
        let rows: Vec<_> = grid.iter().map(|row| key(row)).collect();
        (0..grid.len())
            .map(|index| {
                let column = key(&grid.iter().map(|row| row[index]).collect::<Vec<_>>());
                rows.iter().filter(|&row| *row == column).count() as i32
            })
            .sum()
    }
}
