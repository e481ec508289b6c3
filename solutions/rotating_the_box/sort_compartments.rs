// Between obstacles, sort each row so that its stones come last. Then turn the box.
// Time O(n log n) at worst for n cells, extra space O(1).

impl Solution {
    pub fn rotate_the_box(mut box_grid: Vec<Vec<char>>) -> Vec<Vec<char>> {
        for row in &mut box_grid {
            for compartment in row.split_mut(|&cell| cell == '*') {
                compartment.sort_unstable_by_key(|&cell| cell == '#');
            }
        }
        (0..box_grid[0].len()).map(|column| box_grid.iter().rev().map(|row| row[column]).collect()).collect()
    }
}
