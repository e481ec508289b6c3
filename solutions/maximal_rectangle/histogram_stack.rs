// The runs of ones that end in a row form a histogram. A stack of rising bars gives each bar its
// widest rectangle when a lower one arrives; a last bar of height 0 empties the stack.
// Time O(rows * columns), extra space O(columns).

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
                let mut start = column;
                while let Some(&(left, taller)) = rising.last() {
                    if taller < height {
                        break;
                    }
                    rising.pop();
                    largest = largest.max(taller * (column - left));
                    start = left;
                }
                rising.push((start, height));
            }
        }
        largest as i32
    }
}
