// Take the trips by start. A heap of the groups on board says who gets out before the next gets
// in.
// Time O(n log n), space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn car_pooling(mut trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        trips.sort_unstable_by_key(|trip| trip[1]);
        let mut riding = BinaryHeap::new();
        let mut load = 0;
        for trip in trips {
            while let Some(&Reverse((end, passengers))) = riding.peek() {
                if end > trip[1] {
                    break;
                }
                load -= passengers;
                riding.pop();
            }
            load += trip[0];
            if load > capacity {
                return false;
            }
            riding.push(Reverse((trip[2], trip[0])));
        }
        true
    }
}
