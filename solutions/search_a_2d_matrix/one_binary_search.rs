// The rows, end to end, form one sorted list. Search that list, turning each position into a row
// and a column.
// Time O(log n) for n cells, extra space O(1).

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let columns = matrix[0].len();
        let (mut low, mut high) = (0, matrix.len() * columns);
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
