// expect: wrong-answer
// Assumes that groups get out in the order in which they got in.

use std::collections::VecDeque;

impl Solution {
    pub fn car_pooling(mut trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        trips.sort_unstable_by_key(|trip| trip[1]);
        let mut riding = VecDeque::new();
        let mut load = 0;
        for trip in trips {
            while let Some(&(end, passengers)) = riding.front() {
                if end > trip[1] {
                    break;
                }
                load -= passengers;
                riding.pop_front();
            }
            load += trip[0];
            if load > capacity {
                return false;
            }
            riding.push_back((trip[2], trip[0]));
        }
        true
    }
}
