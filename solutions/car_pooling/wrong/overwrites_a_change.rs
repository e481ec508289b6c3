// expect: wrong-answer
// Assigns the number who get in, and loses an earlier change at the same place.

impl Solution {
    pub fn car_pooling(trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        let mut changes = [0; 1001];
        for trip in &trips {
            changes[trip[1] as usize] = trip[0];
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
