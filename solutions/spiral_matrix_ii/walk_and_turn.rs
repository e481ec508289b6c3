// Walk straight on, writing the numbers, and turn right at the edge or at a filled cell.
// Time O(n^2), extra space O(1).

impl Solution {
    pub fn generate_matrix(n: i32) -> Vec<Vec<i32>> {
        let mut matrix = vec![vec![0; n as usize]; n as usize];
        let (mut row, mut column, mut down, mut across) = (0, 0, 0, 1);
        for number in 1..=n * n {
            matrix[row as usize][column as usize] = number;
            let (r, c) = (row + down, column + across);
            if !(0..n).contains(&r) || !(0..n).contains(&c) || matrix[r as usize][c as usize] != 0 {
                (down, across) = (across, -down);
            }
            row += down;
            column += across;
        }
        matrix
    }
}
