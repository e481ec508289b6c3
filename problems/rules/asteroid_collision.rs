/// Noise has few ties and short chains of collisions. These kinds have many ties and long chains.
fn generate(random: &mut Random, kind: &str, asteroids: &mut Vec<i32>) {
    let n = asteroids.len();
    for index in 0..n {
        let size = asteroids[index].abs();
        asteroids[index] = match kind {
            "head-on" | "mirrored" if index < n.div_ceil(2) => size,
            "head-on" => -size,
            "mirrored" => -asteroids[n - 1 - index],
            "few-sizes" => random.pick(&[-1000, -999, -2, 2, 999, 1000]),
            "wrecker" if index + 1 == n => -1000,
            "wrecker" => size.min(999),
            _ => return,
        };
    }
    if kind == "mirrored" && random.chance(0.5) {
        asteroids[random.below(n)] *= -1;
    }
}
