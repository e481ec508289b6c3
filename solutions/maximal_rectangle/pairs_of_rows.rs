// For each top and bottom row, find the longest run of columns that are all ones between them.
// Time O(rows^2 * columns), extra space O(columns).

impl Solution {
    pub fn maximal_rectangle(matrix: Vec<Vec<char>>) -> i32 {
        let mut largest = 0;
        for top in 0..matrix.len() {
            let mut solid = vec![true; matrix[0].len()];
            for bottom in top..matrix.len() {
                let mut width = 0;
                for (solid, &cell) in solid.iter_mut().zip(&matrix[bottom]) {
                    *solid &= cell == '1';
                    width = if *solid { width + 1 } else { 0 };
                    largest = largest.max(width * (bottom - top + 1));
                }
            }
        }
        largest as i32
    }
}
