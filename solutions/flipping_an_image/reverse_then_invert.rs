// Reverse each row in place, then invert its bits.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn flip_and_invert_image(mut image: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        for row in &mut image {
            row.reverse();
            row.iter_mut().for_each(|bit| *bit ^= 1);
        }
        image
    }
}
