// expect: wrong-answer
// Does not empty a cell after its digits have all failed.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut used = [0u16; 27];
        for row in 0..9 {
            for column in 0..9 {
                if let Some(digit) = board[row][column].to_digit(10) {
                    toggle(&mut used, row, column, digit);
                }
            }
        }
        fill(board, &mut used);
    }
}

fn groups(row: usize, column: usize) -> [usize; 3] {
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn toggle(used: &mut [u16; 27], row: usize, column: usize, digit: u32) {
    for group in groups(row, column) {
        used[group] ^= 1 << digit;
    }
}

fn fill(board: &mut [Vec<char>], used: &mut [u16; 27]) -> bool {
    let taken = |row, column| groups(row, column).iter().fold(0, |mask, &group| mask | used[group]);
    let empty = (0..81).map(|cell| (cell / 9, cell % 9)).filter(|&(row, column)| board[row][column] == '.');
    let tightest =
        empty.map(|(row, column)| (taken(row, column), row, column)).max_by_key(|(mask, ..)| mask.count_ones());
    let Some((mask, row, column)) = tightest else { return true };
    for digit in (1..=9).filter(|digit| mask & (1 << digit) == 0) {
        board[row][column] = char::from(b'0' + digit as u8);
        toggle(used, row, column, digit);
        if fill(board, used) {
            return true;
        }
        toggle(used, row, column, digit);
    }
    false
}
