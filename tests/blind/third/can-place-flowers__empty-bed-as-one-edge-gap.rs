impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let gaps: Vec<i32> = flowerbed.split(|&x| x == 1).map(|g| g.len() as i32).collect();
        let mut room = 0;
        for (i, &g) in gaps.iter().enumerate() {
            room += if i == 0 || i == gaps.len() - 1 { g / 2 } else { (g - 1) / 2 };
        }
        room >= n
    }
}
