// Mistake: Arrival times are compared as 32-bit floats.
// Breaks on: Two cars whose arrival times differ by less than single precision can show.

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let mut slowest = f32::MAX;
        let mut fleets = 0;
        for &(p, v) in cars.iter().rev() {
            let time = (target - p) as f32 / v as f32;
            if fleets == 0 || time > slowest {
                slowest = time;
                fleets += 1;
            }
        }
        fleets
    }
}
