// expect: time-limit
// Fills each water cell in turn, and measures its island from scratch.

impl Solution {
    pub fn largest_island(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let area = |cell: usize| {
            let mut map = grid.clone();
            map[cell / side][cell % side] = 1;
            let (mut area, mut stack) = (0, vec![(cell / side, cell % side)]);
            while let Some((r, c)) = stack.pop() {
                if r < side && c < side && map[r][c] == 1 {
                    map[r][c] = 0;
                    area += 1;
                    stack.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
                }
            }
            area
        };
        (0..side * side)
            .filter(|cell| grid[cell / side][cell % side] == 0)
            .map(area)
            .max()
            .unwrap_or((side * side) as i32)
    }
}
