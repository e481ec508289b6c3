// expect: wrong-answer
// Allows for rounding by taking arrival times within 10^-9 to be equal. Two
// fractions with parts up to 10^6 can differ by as little as 10^-12, so cars
// that never meet are joined. Dividing in `f32` joins them too.

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut lead_time) = (0, 0.0);
        for (start, speed) in cars.into_iter().rev() {
            let time = f64::from(target - start) / f64::from(speed);
            if time > lead_time + 1e-9 {
                fleets += 1;
                lead_time = time;
            }
        }
        fleets
    }
}
