/// Puts points on a few lines, in a tight lattice, or at slopes that differ by a hair.
/// Among random points no three are in line.
fn generate(random: &mut Random, kind: &str, points: &mut Vec<Vec<i32>>) {
    let count = points.len();
    let mut planted: Vec<[i32; 2]> = Vec::new();
    match kind {
        "lines" => {
            for _ in 0..1 + random.below(3) {
                let size = 1 + random.below(count) as i32;
                let reach = random.pick(&[1, 7, 5000 / size]);
                let step = [0; 2].map(|_| random.between(-reach, reach));
                let start = [0; 2].map(|_| random.between(-5000, 5000));
                planted.extend((-size / 2..=size / 2).map(|index| [0, 1].map(|axis| start[axis] + index * step[axis])));
            }
        }
        "lattice" => {
            let reach = count.isqrt() as i32 / 2 + 1;
            planted.extend((0..3 * count).map(|_| [0; 2].map(|_| random.between(-reach, reach))));
        }
        "near-slopes" => {
            let sign = random.pick(&[-1, 1]);
            planted.push([-10_000, -10_000 * sign]);
            for [rise, run] in helpers::near_ratios(random, 20_000, 20_000) {
                planted.push([run as i32 - 10_000, (rise as i32 - 10_000) * sign]);
            }
        }
        _ => return,
    }
    let mut seen = HashSet::new();
    *points = planted
        .into_iter()
        .map(Vec::from)
        .chain(points.drain(..))
        .filter(|point| seen.insert(point.clone()))
        .take(count)
        .collect();
    random.shuffle(points);
}
