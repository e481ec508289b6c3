// Swapping and inverting two different bits changes nothing, so only equal mirrored pairs are
// rewritten. The middle of a row is its own pair.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn flip_and_invert_image(mut image: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let side = image.len();
        for row in &mut image {
            for left in 0..side.div_ceil(2) {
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
