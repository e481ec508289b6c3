// expect: time-limit
// Tries each speed in turn.

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        (1..)
            .find(|&speed| piles.iter().map(|&pile| i64::from((pile - 1) / speed + 1)).sum::<i64>() <= i64::from(h))
            .unwrap()
    }
}
