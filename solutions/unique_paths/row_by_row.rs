// The paths to a cell are those to the cell above plus those to the cell on its left. One row of
// counts is enough.
// Time O(m * n), space O(n).

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut paths = vec![1; n as usize];
        for _ in 1..m {
            for column in 1..paths.len() {
                paths[column] += paths[column - 1];
            }
        }
        paths[n as usize - 1]
    }
}
