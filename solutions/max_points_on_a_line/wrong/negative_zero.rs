// expect: wrong-answer
// Keys the slopes by their bits, in which 0.0 and -0.0 differ.

use std::collections::HashMap;

impl Solution {
    pub fn max_points(points: Vec<Vec<i32>>) -> i32 {
        let mut most = 1;
        for (index, anchor) in points.iter().enumerate() {
            let mut on_line = HashMap::new();
            for point in &points[index + 1..] {
                let (run, rise) = (point[0] - anchor[0], point[1] - anchor[1]);
                let slope = if run == 0 { f64::INFINITY } else { f64::from(rise) / f64::from(run) };
                let count = on_line.entry(slope.to_bits()).or_insert(1);
                *count += 1;
                most = most.max(*count);
            }
        }
        most
    }
}
