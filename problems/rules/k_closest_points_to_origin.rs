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

/// Raises k past any tie.
fn generate(random: &mut Random, kind: &str, points: &mut Vec<Vec<i32>>, k: &mut i32) {
    if kind == "near-tie" && points.len() >= 2 {
        *k = plant_near_tie(random, points);
    }
    let distances = distances(points);
    let farthest = distances[*k as usize - 1];
    *k = distances.partition_point(|&distance| distance <= farthest) as i32;
}

/// Puts in two points whose distances an `f32` cannot tell apart, and returns the k that takes only the nearer.
fn plant_near_tie(random: &mut Random, points: &mut [Vec<i32>]) -> i32 {
    for (point, near) in points.iter_mut().zip(helpers::near_distances(random, 10_000)) {
        *point = near.iter().map(|&coordinate| coordinate as i32 * random.pick(&[-1, 1])).collect();
    }
    let nearer = distances(&points[..1])[0];
    random.shuffle(points);
    distances(points).partition_point(|&distance| distance <= nearer) as i32
}
