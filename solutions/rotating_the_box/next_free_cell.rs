// Scan each row from the right, keeping the place where the next stone would come to rest, and
// write straight into the turned box.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn rotate_the_box(box_grid: Vec<Vec<char>>) -> Vec<Vec<char>> {
        let (rows, columns) = (box_grid.len(), box_grid[0].len());
        let mut turned = vec![vec!['.'; rows]; columns];
        for (column, cells) in box_grid.iter().rev().enumerate() {
            let mut floor = columns;
            for (row, &cell) in cells.iter().enumerate().rev() {
                match cell {
                    '*' => {
                        turned[row][column] = '*';
                        floor = row;
                    }
                    '#' => {
                        floor -= 1;
                        turned[floor][column] = '#';
                    }
                    _ => {}
                }
            }
        }
        turned
    }
}
