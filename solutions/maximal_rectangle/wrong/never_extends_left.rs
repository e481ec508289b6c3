// expect: wrong-answer
// Starts each bar at its own column, although it reaches back under the taller ones.

impl Solution {
    pub fn maximal_rectangle(matrix: Vec<Vec<char>>) -> i32 {
        let mut heights = vec![0; matrix[0].len() + 1];
        let mut largest = 0;
        for cells in &matrix {
            for (height, &cell) in heights.iter_mut().zip(cells) {
                *height = if cell == '1' { *height + 1 } else { 0 };
            }
            let mut rising: Vec<(usize, usize)> = Vec::new();
            for (column, &height) in heights.iter().enumerate() {
                while let Some(&(left, taller)) = rising.last() {
                    if taller <= height {
                        break;
                    }
                    rising.pop();
                    largest = largest.max(taller * (column - left));
                }
                rising.push((column, height));
            }
        }
        largest as i32
    }
}
