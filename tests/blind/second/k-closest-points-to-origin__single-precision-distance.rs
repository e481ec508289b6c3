// Mistake: Distances are compared in single precision, so two that are very close look equal.
// Breaks on: It fails on two far points whose squared distances differ by one.
impl Solution {
    pub fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let distance = |p: &Vec<i32>| (p[0] as f32).hypot(p[1] as f32);
        points.sort_by(|a, b| distance(a).partial_cmp(&distance(b)).unwrap());
        points.truncate(k as usize);
        points
    }
}
