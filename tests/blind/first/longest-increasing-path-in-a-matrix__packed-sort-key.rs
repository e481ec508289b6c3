// Mistake: The value and the cell number are packed into one 32-bit sort key, which drops the high bits of the value.
// Breaks on: Values of 65536 or more.

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (matrix.len(), matrix[0].len());
        let mut order: Vec<u32> = (0..m * n)
            .map(|i| (matrix[i / n][i % n] as u32) << 16 | i as u32)
            .collect();
        order.sort_unstable();
        let mut best = vec![1; m * n];
        for key in order {
            let id = (key & 0xffff) as usize;
            let (r, c) = (id / n, id % n);
            for (i, j) in [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ] {
                if i < m && j < n && matrix[i][j] < matrix[r][c] {
                    best[id] = best[id].max(best[i * n + j] + 1);
                }
            }
        }
        best.into_iter().max().unwrap()
    }
}
