// expect: wrong-answer
// Treats the ends by their own formula, which is one short for an odd bed that
// is all empty.

impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let gaps: Vec<i32> = flowerbed.split(|&plot| plot == 1).map(|gap| gap.len() as i32).collect();
        let room =
            |index: usize| if index == 0 || index + 1 == gaps.len() { gaps[index] / 2 } else { (gaps[index] - 1) / 2 };
        (0..gaps.len()).map(room).sum::<i32>() >= n
    }
}
