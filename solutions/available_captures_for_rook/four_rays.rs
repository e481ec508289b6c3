// Walk from the rook in each direction as far as the first piece.
// Constant time and space.

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let rook = board.iter().flatten().position(|&piece| piece == 'R').expect("there is a rook") as i32;
        let mut captures = 0;
        for (down, across) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (mut row, mut column) = (rook / 8 + down, rook % 8 + across);
            while (0..8).contains(&row) && (0..8).contains(&column) {
                match board[row as usize][column as usize] {
                    '.' => (row, column) = (row + down, column + across),
                    'p' => {
                        captures += 1;
                        break;
                    }
                    _ => break,
                }
            }
        }
        captures
    }
}
