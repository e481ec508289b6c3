/// Random balloons are wide and need few arrows. These kinds are narrow, so that edges meet and many are needed.
fn generate(random: &mut Random, kind: &str, points: &mut Vec<Vec<i32>>) {
    if !matches!(kind, "short" | "touching" | "apart" | "short-under-long") {
        return;
    }
    let n = points.len() as i32;
    let span = 3 * n + 6;
    let low = random.pick(&[i32::MIN, -span / 2, i32::MAX - span]);
    for (point, index) in points.iter_mut().zip(0..) {
        let (start, width) = match kind {
            "touching" => (2 * index, 2),
            "apart" => (3 * index, random.between(1, 2)),
            "short-under-long" if random.chance(0.3) => (random.between(0, n), random.between(1, 2 * n)),
            _ => (random.between(0, 2 * n), random.between(1, 5)),
        };
        *point = vec![low + start, low + start + width];
    }
    random.shuffle(points);
}
