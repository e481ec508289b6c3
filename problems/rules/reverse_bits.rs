fn validate(n: i32) -> Result<(), String> {
    if n % 2 == 0 { Ok(()) } else { Err("n must be even".into()) }
}

fn generate(random: &mut Random, _kind: &str, n: &mut i32) {
    if *n < 1000 && random.chance(0.5) {
        *n = random.between(0, i32::MAX) >> random.below(24);
    }
    *n &= !1;
}
