// expect: time-limit
// For every car, finds the latest arrival among all the cars ahead of it.

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let arrival = |car: usize| f64::from(target - position[car]) / f64::from(speed[car]);
        let leads = |&car: &usize| {
            let ahead = (0..position.len()).filter(|&other| position[other] > position[car]);
            arrival(car) > ahead.map(arrival).fold(0.0, f64::max)
        };
        (0..position.len()).filter(leads).count() as i32
    }
}
