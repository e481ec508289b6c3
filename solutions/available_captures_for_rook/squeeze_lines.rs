// With the empty squares taken out of a row or column, an attacked pawn stands right beside the
// rook.
// Constant time and space.

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let columns = (0..8).map(|column| board.iter().map(|row| row[column]).collect());
        let attacked = |mut line: Vec<char>| {
            line.retain(|&piece| piece != '.');
            line.windows(2).filter(|pair| matches!(pair, ['R', 'p'] | ['p', 'R'])).count() as i32
        };
        board.iter().cloned().chain(columns).map(attacked).sum()
    }
}
