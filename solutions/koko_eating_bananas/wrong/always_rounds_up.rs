// expect: wrong-answer
// Adds an hour even when the speed divides the pile.

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|&pile| i64::from(pile / speed + 1)).sum::<i64>();
        let (mut low, mut high) = (1, piles.iter().copied().max().unwrap_or(1));
        while low < high {
            let speed = low + (high - low) / 2;
            if hours(speed) <= i64::from(h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
