// Between flowers that are d apart there is room for d / 2 - 1 more. An
// imaginary flower two places beyond each end makes the ends no special case.
// Time O(m) for m plots, extra space O(1).

impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let length = flowerbed.len() as i32;
        let flowers = (0..length).filter(|&plot| flowerbed[plot as usize] == 1);
        let (mut previous, mut room) = (-2, 0);
        for flower in flowers.chain([length + 1]) {
            room += (flower - previous) / 2 - 1;
            previous = flower;
        }
        room >= n
    }
}
