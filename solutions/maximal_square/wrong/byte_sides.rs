// expect: wrong-answer
// Keeps the sides in bytes, which stop at 255.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut sides = vec![0u8; matrix[0].len() + 1];
        let mut longest = 0;
        for cells in &matrix {
            let mut diagonal = 0;
            for (column, &cell) in cells.iter().enumerate() {
                let above = sides[column + 1];
                sides[column + 1] =
                    if cell == '1' { above.min(sides[column]).min(diagonal).saturating_add(1) } else { 0 };
                diagonal = above;
                longest = longest.max(i32::from(sides[column + 1]));
            }
        }
        longest * longest
    }
}
