// Take each pair as the first two points of a line, and count the later points whose cross product
// with it is 0. The products are at most 4 * 10^8.
// Time O(n^3), space O(1).

impl Solution {
    pub fn max_points(points: Vec<Vec<i32>>) -> i32 {
        let mut most = 1;
        for (first, a) in points.iter().enumerate() {
            for (second, b) in points.iter().enumerate().skip(first + 1) {
                let in_line = |c: &&Vec<i32>| (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0]);
                most = most.max(2 + points[second + 1..].iter().filter(in_line).count());
            }
        }
        most as i32
    }
}
