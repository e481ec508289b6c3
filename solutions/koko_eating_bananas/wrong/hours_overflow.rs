// expect: wrong-answer
// Adds up the hours in 32 bits.

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low <= high {
            let speed = low + (high - low) / 2;
            let hours = piles.iter().fold(0i32, |sum, pile| sum.wrapping_add((pile - 1) / speed + 1));
            if hours <= h {
                high = speed - 1;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
