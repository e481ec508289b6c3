// expect: runtime-error
// Has no slot for kilometre 1000.

impl Solution {
    pub fn car_pooling(trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        let mut changes = [0; 1000];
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
