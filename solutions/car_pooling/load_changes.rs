// Record the net change of the load at each kilometre. A running sum gives the load along the
// road.
// Time O(n + r), space O(r), for the fixed road of r kilometres.

impl Solution {
    pub fn car_pooling(trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        let mut changes = [0; 1001];
        for trip in &trips {
            changes[trip[1] as usize] += trip[0];
            changes[trip[2] as usize] -= trip[0];
        }
        let mut load = 0;
        for change in changes {
            load += change;
            if load > capacity {
                return false;
            }
        }
        true
    }
}
