// expect: wrong-answer
// Never uses the first or the last plot.

impl Solution {
    pub fn can_place_flowers(mut flowerbed: Vec<i32>, n: i32) -> bool {
        let mut planted = 0;
        for plot in 0..flowerbed.len() {
            let left_is_free = plot > 0 && flowerbed[plot - 1] == 0;
            let right_is_free = plot + 1 < flowerbed.len() && flowerbed[plot + 1] == 0;
            if flowerbed[plot] == 0 && left_is_free && right_is_free {
                flowerbed[plot] = 1;
                planted += 1;
            }
        }
        planted >= n
    }
}
