// expect: wrong-answer
// Sorts by the distance as an `f32`. Its 24 bits cannot tell apart squared
// distances near 10^8 that differ by 1, so the farther point may come first.

impl Solution {
    pub fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let distance = |point: &[i32]| ((point[0].pow(2) + point[1].pow(2)) as f32).sqrt();
        points.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        points.truncate(k as usize);
        points
    }
}
