fn distances(points: &[Vec<i32>]) -> Vec<i32> {
    let mut distances: Vec<i32> = points.iter().map(|point| point[0].pow(2) + point[1].pow(2)).collect();
    distances.sort_unstable();
    distances
}

fn validate(points: &[Vec<i32>], k: i32) -> Result<(), String> {
    let distances = distances(points);
    match distances.get(k as usize) == Some(&distances[k as usize - 1]) {
        true => Err("the k nearest points must be strictly nearer than the rest".into()),
        false => Ok(()),
    }
}

/// Raises k past any tie.
fn generate(_random: &mut Random, _kind: &str, points: &mut Vec<Vec<i32>>, k: &mut i32) {
    let distances = distances(points);
    let farthest = distances[*k as usize - 1];
    *k = distances.partition_point(|&distance| distance <= farthest) as i32;
}
