// expect: wrong-answer
// Leaves the middle of an odd row as it is.

impl Solution {
    pub fn flip_and_invert_image(mut image: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let side = image.len();
        for row in &mut image {
            for left in 0..side / 2 {
                let right = side - 1 - left;
                if row[left] == row[right] {
                    let inverted = 1 - row[left];
                    (row[left], row[right]) = (inverted, inverted);
                }
            }
        }
        image
    }
}
