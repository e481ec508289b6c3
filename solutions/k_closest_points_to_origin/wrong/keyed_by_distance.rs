// expect: wrong-answer
// Keys a map by distance, which loses points that tie.

use std::collections::BTreeMap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let by_distance: BTreeMap<_, _> =
            points.into_iter().map(|point| (point[0].pow(2) + point[1].pow(2), point)).collect();
        by_distance.into_values().take(k as usize).collect()
    }
}
