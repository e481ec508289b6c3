// Mistake: Arrival times are held in single precision, so two that are very close look equal.
// Breaks on: It fails on a car that arrives only just after the one ahead.
impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<_> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let mut fleets = 0;
        let mut slowest = 0.0f32;
        for &(p, s) in cars.iter().rev() {
            let time = (target - p) as f32 / s as f32;
            if time > slowest {
                slowest = time;
                fleets += 1;
            }
        }
        fleets
    }
}
