// A swim that is possible at one time stays possible, so search for the first such time with a
// flood fill at each guess.
// Time O(n log n) for n cells, extra space O(n).

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let (mut low, mut high) = (0, (grid.len() * grid.len()) as i32 - 1);
        while low < high {
            let middle = (low + high) / 2;
            if can_cross(&grid, middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}

fn can_cross(grid: &[Vec<i32>], time: i32) -> bool {
    let side = grid.len();
    let mut reached = vec![vec![false; side]; side];
    let mut stack = vec![(0, 0)];
    while let Some((row, column)) = stack.pop() {
        if row < side && column < side && grid[row][column] <= time && !reached[row][column] {
            reached[row][column] = true;
            stack.extend([
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ]);
        }
    }
    reached[side - 1][side - 1]
}
