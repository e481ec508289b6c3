// expect: wrong-answer
// Heeds only the obstacle nearest the right wall.

impl Solution {
    pub fn rotate_the_box(mut box_grid: Vec<Vec<char>>) -> Vec<Vec<char>> {
        for row in &mut box_grid {
            for compartment in row.rsplitn_mut(2, |&cell| cell == '*') {
                compartment.sort_unstable_by_key(|&cell| cell == '#');
            }
        }
        (0..box_grid[0].len()).map(|column| box_grid.iter().rev().map(|row| row[column]).collect()).collect()
    }
}
