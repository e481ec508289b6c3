// From each point, count the later ones by direction. A direction is the step to the point in
// lowest terms and with a fixed sign, so equal slopes have equal keys.
// Time O(n^2 log c) for coordinates up to c, space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn max_points(points: Vec<Vec<i32>>) -> i32 {
        let mut most = 1;
        for (index, anchor) in points.iter().enumerate() {
            let mut on_line = HashMap::new();
            for point in &points[index + 1..] {
                let count = on_line.entry(Self::direction(point[0] - anchor[0], point[1] - anchor[1])).or_insert(1);
                *count += 1;
                most = most.max(*count);
            }
        }
        most
    }

    fn direction(run: i32, rise: i32) -> (i32, i32) {
        let divisor = Self::gcd(run.abs(), rise.abs());
        let (run, rise) = (run / divisor, rise / divisor);
        (run, rise).max((-run, -rise))
    }

    fn gcd(a: i32, b: i32) -> i32 {
        if b == 0 { a } else { Self::gcd(b, a % b) }
    }
}
