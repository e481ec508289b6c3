// expect: wrong-answer
// Counts the usable plots without planting, so it counts adjacent ones.

impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let mut planted = 0;
        for plot in 0..flowerbed.len() {
            let left_is_free = plot == 0 || flowerbed[plot - 1] == 0;
            let right_is_free = plot + 1 == flowerbed.len() || flowerbed[plot + 1] == 0;
            if flowerbed[plot] == 0 && left_is_free && right_is_free {
                planted += 1;
            }
        }
        planted >= n
    }
}
