// expect: wrong-answer
// Adds the coordinates' magnitudes instead of their squares.

use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut nearest = BinaryHeap::new();
        for point in points {
            nearest.push((point[0].abs() + point[1].abs(), point));
            if nearest.len() > k as usize {
                nearest.pop();
            }
        }
        nearest.into_iter().map(|(_, point)| point).collect()
    }
}
