/// Sets the capacity to the greatest load or to one less, so that a slip of one passenger changes the answer.
fn generate(random: &mut Random, kind: &str, trips: &mut Vec<Vec<i32>>, capacity: &mut i32) {
    let road = (trips.len() as i32 + 2).min(1000);
    let start = random.pick(&[0, 1000 - road]);
    for trip in trips.iter_mut() {
        if kind == "short-trips" {
            trip[1] = start + random.between(0, road - 1);
            trip[2] = (trip[1] + random.between(1, 3)).min(1000);
        } else if kind == "all-aboard" {
            *trip = vec![random.between(95, 100), random.between(0, 499), random.between(500, 1000)];
        }
    }
    let mut changes = [0; 1001];
    for trip in trips.iter() {
        changes[trip[1] as usize] += trip[0];
        changes[trip[2] as usize] -= trip[0];
    }
    let (mut load, mut peak) = (0, 0);
    for change in changes {
        load += change;
        peak = peak.max(load);
    }
    if kind != "extremes" {
        *capacity = (peak - random.between(0, 1)).max(1);
    }
}
