// expect: wrong-answer
// Measures the rectangle around the island, which misses its bays.

impl Solution {
    pub fn island_perimeter(grid: Vec<Vec<i32>>) -> i32 {
        let height = grid.iter().filter(|cells| cells.contains(&1)).count();
        let width = (0..grid[0].len()).filter(|&column| grid.iter().any(|cells| cells[column] == 1)).count();
        2 * (height + width) as i32
    }
}
