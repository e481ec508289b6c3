// Turning the matrix upside down and then transposing it makes a clockwise quarter turn.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        matrix.reverse();
        for row in 1..matrix.len() {
            let (above, rest) = matrix.split_at_mut(row);
            for column in 0..row {
                std::mem::swap(&mut rest[0][column], &mut above[column][row]);
            }
        }
    }
}
