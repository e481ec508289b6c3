// expect: time-limit
// Tries the limits 0, 1, 2 and so on, with a new search for each.

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        let is_enough = |limit: i32| {
            let mut seen = vec![vec![false; columns]; rows];
            seen[0][0] = true;
            let mut stack = vec![(0usize, 0usize)];
            while let Some((row, column)) = stack.pop() {
                for (r, c) in
                    [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
                {
                    if r < rows && c < columns && !seen[r][c] && (heights[r][c] - heights[row][column]).abs() <= limit {
                        seen[r][c] = true;
                        stack.push((r, c));
                    }
                }
            }
            seen[rows - 1][columns - 1]
        };
        (0..1_000_000).find(|&limit| is_enough(limit)).unwrap()
    }
}
