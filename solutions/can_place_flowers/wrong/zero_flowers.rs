// expect: wrong-answer
// Checks the count only after it plants, and so fails when n is 0 and the bed
// is full.

impl Solution {
    pub fn can_place_flowers(mut flowerbed: Vec<i32>, n: i32) -> bool {
        let mut planted = 0;
        for plot in 0..flowerbed.len() {
            let left_is_free = plot == 0 || flowerbed[plot - 1] == 0;
            let right_is_free = plot + 1 == flowerbed.len() || flowerbed[plot + 1] == 0;
            if flowerbed[plot] == 0 && left_is_free && right_is_free {
                flowerbed[plot] = 1;
                planted += 1;
                if planted >= n {
                    return true;
                }
            }
        }
        false
    }
}
