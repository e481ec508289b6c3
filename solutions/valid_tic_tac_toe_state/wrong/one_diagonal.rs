// expect: wrong-answer
// Forgets the diagonal that rises to the right.

impl Solution {
    pub fn valid_tic_tac_toe(board: Vec<String>) -> bool {
        const LINES: [[usize; 3]; 7] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8]];
        let cells = board.concat().into_bytes();
        let count = |mark: u8| cells.iter().filter(|&&cell| cell == mark).count() as i32;
        let has_line = |mark: u8| LINES.iter().any(|line| line.iter().all(|&place| cells[place] == mark));
        match count(b'X') - count(b'O') {
            0 => !has_line(b'X'),
            1 => !has_line(b'O'),
            _ => false,
        }
    }
}
