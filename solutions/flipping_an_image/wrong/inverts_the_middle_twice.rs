// expect: wrong-answer
// Inverts both ends of a pair in turn, even when they are one cell.

impl Solution {
    pub fn flip_and_invert_image(mut image: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let side = image.len();
        for row in &mut image {
            for left in 0..side.div_ceil(2) {
                let right = side - 1 - left;
                if row[left] == row[right] {
                    row[left] ^= 1;
                    row[right] ^= 1;
                }
            }
        }
        image
    }
}
