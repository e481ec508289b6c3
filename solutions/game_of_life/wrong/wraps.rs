// expect: wrong-answer
// Joins opposite edges, as on a torus.

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len() as i32, board[0].len() as i32);
        let old = board.clone();
        for r in 0..m {
            for c in 0..n {
                let mut neighbours = 0;
                for (dr, dc) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
                    neighbours += old[(r + dr).rem_euclid(m) as usize][(c + dc).rem_euclid(n) as usize];
                }
                let cell = &mut board[r as usize][c as usize];
                *cell = i32::from(neighbours == 3 || (neighbours == 2 && *cell == 1));
            }
        }
    }
}
