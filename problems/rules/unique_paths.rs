fn is_small_enough(m: i32, n: i32) -> bool {
    let mut paths = 1;
    for step in 1..i64::from(m) {
        paths = paths * (i64::from(n) - 1 + step) / step;
        if paths > 2_000_000_000 {
            return false;
        }
    }
    true
}

fn validate(m: i32, n: i32) -> Result<(), String> {
    if is_small_enough(m, n) { Ok(()) } else { Err("there are more than 2 * 10^9 paths".into()) }
}

/// Shortens one side until the answer is legal, which leaves it close to the bound.
fn generate(random: &mut Random, _kind: &str, m: &mut i32, n: &mut i32) {
    if random.chance(0.3) {
        *m = random.between(1, 30);
        *n = random.between(1, 30);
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
