// From the front car backwards, a car leads a new fleet if it would arrive
// later than the fleet ahead. Times are compared exactly, as fractions.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i64, i64)> =
            position.into_iter().zip(speed).map(|(start, speed)| ((target - start).into(), speed.into())).collect();
        cars.sort_unstable();
        let (mut fleets, mut lead_distance, mut lead_speed) = (0, 0, 1);
        for (distance, speed) in cars {
            if distance * lead_speed > lead_distance * speed {
                fleets += 1;
                (lead_distance, lead_speed) = (distance, speed);
            }
        }
        fleets
    }
}
