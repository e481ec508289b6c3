// expect: wrong-answer
// Measures from the first cell of one island only.

impl Solution {
    pub fn shortest_bridge(mut grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let first = grid.iter().flatten().position(|&cell| cell == 1).unwrap();
        let mut stack = vec![(first / side, first % side)];
        while let Some((row, column)) = stack.pop() {
            if row < side && column < side && grid[row][column] == 1 {
                grid[row][column] = 0;
                stack.extend([
                    (row.wrapping_sub(1), column),
                    (row + 1, column),
                    (row, column.wrapping_sub(1)),
                    (row, column + 1),
                ]);
            }
        }
        let other = (0..side * side).filter(|cell| grid[cell / side][cell % side] == 1);
        other.map(|cell| (cell / side).abs_diff(first / side) + (cell % side).abs_diff(first % side)).min().unwrap()
            as i32
            - 1
    }
}
