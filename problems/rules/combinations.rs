/// Answers grow quickly, so most inputs are `modest`: any `n`, with at most a few thousand choices.
fn generate(random: &mut Random, kind: &str, n: &mut i32, k: &mut i32) {
    match kind {
        "modest" => {
            *n = random.between(1, 20);
            let few = random.between(1, 3);
            *k = if *n <= 13 { random.between(1, *n) } else { random.pick(&[few, *n + 1 - few]) };
        }
        "half" => *k = (*n / 2).max(1),
        "nearly-all" => *k = (*n - random.between(1, 4)).max(1),
        _ => {}
    }
}
