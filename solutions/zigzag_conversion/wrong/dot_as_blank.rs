// expect: wrong-answer
// Marks the empty cells of a grid with '.', which the text may hold.

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        if num_rows == 1 {
            return s;
        }
        let mut grid = vec![vec!['.'; s.len()]; num_rows as usize];
        let (mut row, mut step) = (0, 1);
        for (column, character) in s.chars().enumerate() {
            grid[row as usize][column] = character;
            row += step;
            if row == 0 || row == num_rows - 1 {
                step = -step;
            }
        }
        grid.into_iter().flatten().filter(|&cell| cell != '.').collect()
    }
}
