fn distances(points: &[Vec<i32>]) -> Vec<i32> {
    let mut distances: Vec<i32> = points.iter().map(|point| point[0].pow(2) + point[1].pow(2)).collect();
    distances.sort_unstable();
    distances
}

fn validate(points: &[Vec<i32>], k: i32) -> Result<(), String> {
    let distances = distances(points);
    let is_tied = distances.get(k as usize) == Some(&distances[k as usize - 1]);
    if is_tied { Err("the k nearest points must be strictly nearer than the rest".into()) } else { Ok(()) }
}

/// Raises k past any tie, and past distances too close for an `f32` to tell apart, which LeetCode does not test.
fn generate(_random: &mut Random, _kind: &str, points: &mut Vec<Vec<i32>>, k: &mut i32) {
    let distances = distances(points);
    let near_ties = distances[*k as usize - 1..].windows(2).take_while(|pair| pair[1] - pair[0] <= pair[0] / 1_000_000);
    *k += near_ties.count() as i32;
}
