// Mistake: Distances are compared as single-precision square roots.
// Breaks on: Far points whose squared distances differ by one.

impl Solution {
    pub fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let dist = |p: &Vec<i32>| ((p[0] * p[0] + p[1] * p[1]) as f32).sqrt();
        points.sort_by(|a, b| dist(a).total_cmp(&dist(b)));
        points.truncate(k as usize);
        points
    }
}
