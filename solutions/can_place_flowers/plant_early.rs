// Plant in every plot that is usable, from left to right. Planting later would
// only block more of what lies ahead.
// Time O(m) for m plots, extra space O(1).

impl Solution {
    pub fn can_place_flowers(mut flowerbed: Vec<i32>, n: i32) -> bool {
        let mut planted = 0;
        for plot in 0..flowerbed.len() {
            let left_is_free = plot == 0 || flowerbed[plot - 1] == 0;
            let right_is_free = plot + 1 == flowerbed.len() || flowerbed[plot + 1] == 0;
            if flowerbed[plot] == 0 && left_is_free && right_is_free {
                flowerbed[plot] = 1;
                planted += 1;
            }
        }
        planted >= n
    }
}
