// expect: wrong-answer
// Does not join cars that meet exactly at the target.

use std::collections::BTreeMap;

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let cars: BTreeMap<i32, i32> = position.into_iter().zip(speed).collect();
        let mut fleets: Vec<f64> = Vec::new();
        for (start, speed) in cars {
            let time = f64::from(target - start) / f64::from(speed);
            while fleets.last().is_some_and(|&behind| behind < time) {
                fleets.pop();
            }
            fleets.push(time);
        }
        fleets.len() as i32
    }
}
