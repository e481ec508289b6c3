// A ship of k cells has k - 1 pairs of adjacent cells, so the ships number the cells less the
// pairs.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let cells = board.iter().flatten().filter(|&&cell| cell == 'X').count();
        let across = board.iter().flat_map(|row| row.windows(2)).filter(|pair| *pair == ['X', 'X']).count();
        let down =
            board.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1])).filter(|&pair| pair == (&'X', &'X')).count();
        (cells - across - down) as i32
    }
}
