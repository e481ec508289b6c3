// expect: wrong-answer
// Looks only above and to the left.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut sides = vec![0; matrix[0].len() + 1];
        let mut longest = 0;
        for cells in &matrix {
            for (column, &cell) in cells.iter().enumerate() {
                let above = sides[column + 1];
                sides[column + 1] = if cell == '1' { 1 + above.min(sides[column]) } else { 0 };
                longest = longest.max(sides[column + 1]);
            }
        }
        longest * longest
    }
}
