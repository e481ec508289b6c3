// expect: wrong-answer
// Forgets that a live cell with four or more neighbours dies.

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len() as i32, board[0].len() as i32);
        let old = board.clone();
        for r in 0..m {
            for c in 0..n {
                let mut neighbours = 0;
                for (dr, dc) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
                    if (0..m).contains(&(r + dr)) && (0..n).contains(&(c + dc)) {
                        neighbours += old[(r + dr) as usize][(c + dc) as usize];
                    }
                }
                let cell = &mut board[r as usize][c as usize];
                *cell = i32::from(neighbours == 3 || (neighbours >= 2 && *cell == 1));
            }
        }
    }
}
