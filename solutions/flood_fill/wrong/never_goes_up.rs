// expect: wrong-answer
// Does not spread upwards.

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let original = image[sr as usize][sc as usize];
        if original != color {
            paint(&mut image, sr as usize, sc as usize, original, color);
        }
        image
    }
}

fn paint(image: &mut [Vec<i32>], row: usize, column: usize, original: i32, color: i32) {
    if row < image.len() && column < image[0].len() && image[row][column] == original {
        image[row][column] = color;
        for (r, c) in [(row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)] {
            paint(image, r, c, original, color);
        }
    }
}
