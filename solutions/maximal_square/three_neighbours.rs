// The largest square that ends at a 1 is one larger than the least of those that end above it, to
// its left and diagonally between. One row of sides is kept.
// Time O(rows * columns), extra space O(columns).

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut sides = vec![0; matrix[0].len() + 1];
        let mut longest = 0;
        for cells in &matrix {
            let mut diagonal = 0;
            for (column, &cell) in cells.iter().enumerate() {
                let above = sides[column + 1];
                sides[column + 1] = if cell == '1' { 1 + above.min(sides[column]).min(diagonal) } else { 0 };
                diagonal = above;
                longest = longest.max(sides[column + 1]);
            }
        }
        longest * longest
    }
}
