fn is_small_enough(m: i32, n: i32) -> bool {
    let paths = (1..i64::from(m)).try_fold(1, |paths, step| {
        Some(paths * (i64::from(n) - 1 + step) / step).filter(|&paths| paths <= 2_000_000_000)
    });
    paths.is_some()
}

fn validate(m: i32, n: i32) -> Result<(), String> {
    if is_small_enough(m, n) { Ok(()) } else { Err("there are more than 2 * 10^9 paths".into()) }
}

/// Shortens one side until the answer is legal, which leaves it close to the bound.
fn generate(random: &mut Random, _kind: &str, m: &mut i32, n: &mut i32) {
    if random.chance(0.3) {
        (*m, *n) = (random.between(1, 30), random.between(1, 30));
    }
    let keep_rows = random.chance(0.5);
    while !is_small_enough(*m, *n) {
        if keep_rows {
            *n -= 1;
        } else {
            *m -= 1;
        }
    }
}
