// Mistake: The sides of the squares are kept in bytes, although the matrix may be 300 wide.
// Breaks on: It fails on a square of ones with a side of 256.
impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let (m, n) = (matrix.len(), matrix[0].len());
        let mut side = vec![vec![0u8; n + 1]; m + 1];
        let mut best = 0;
        for r in 0..m {
            for c in 0..n {
                if matrix[r][c] == '1' {
                    side[r + 1][c + 1] = side[r][c].min(side[r + 1][c]).min(side[r][c + 1]) + 1;
                    best = best.max(side[r + 1][c + 1] as i32);
                }
            }
        }
        best * best
    }
}
