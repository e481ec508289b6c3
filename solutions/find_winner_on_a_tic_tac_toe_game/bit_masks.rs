// Keep each player's cells as nine bits, and compare them with the masks of the eight lines.
// Constant time and space.

impl Solution {
    pub fn tictactoe(moves: Vec<Vec<i32>>) -> String {
        const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        let mut marks = [0; 2];
        for (turn, cell) in moves.iter().enumerate() {
            marks[turn % 2] |= 1 << (cell[0] * 3 + cell[1]);
        }
        for (name, held) in ["A", "B"].into_iter().zip(marks) {
            if LINES.iter().any(|line| line & !held == 0) {
                return name.to_string();
            }
        }
        if moves.len() == 9 { "Draw" } else { "Pending" }.to_string()
    }
}
