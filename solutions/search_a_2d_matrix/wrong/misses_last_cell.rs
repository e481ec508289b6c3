// expect: wrong-answer
// Mixes an inclusive upper end with an exclusive loop.

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let columns = matrix[0].len();
        let (mut low, mut high) = (0, matrix.len() * columns - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            let value = matrix[middle / columns][middle % columns];
            if value == target {
                return true;
            }
            if value < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        false
    }
}
