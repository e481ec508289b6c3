// Keep a mask of the digits seen in each row, column and box, and stop at the first repeat.
// One pass over the 81 cells.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
        for row in 0..9 {
            for column in 0..9 {
                let Some(digit) = board[row][column].to_digit(10) else { continue };
                for seen in [&mut rows[row], &mut columns[column], &mut boxes[row / 3 * 3 + column / 3]] {
                    if *seen & (1 << digit) != 0 {
                        return false;
                    }
                    *seen |= 1 << digit;
                }
            }
        }
        true
    }
}
