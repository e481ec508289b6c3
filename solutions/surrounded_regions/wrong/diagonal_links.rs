// expect: wrong-answer
// Lets a region reach down through a corner.

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (m, n) = (board.len() as i32, board[0].len() as i32);
        let cells = (0..m).flat_map(|r| (0..n).map(move |c| (r, c)));
        let mut stack: Vec<_> = cells.filter(|&(r, c)| r == 0 || c == 0 || r == m - 1 || c == n - 1).collect();
        while let Some((r, c)) = stack.pop() {
            if (0..m).contains(&r) && (0..n).contains(&c) && board[r as usize][c as usize] == 'O' {
                board[r as usize][c as usize] = '#';
                stack.extend([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
                if r < m - 1 {
                    stack.extend([(r + 1, c - 1), (r + 1, c + 1)]);
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == '#' { 'O' } else { 'X' };
        }
    }
}
