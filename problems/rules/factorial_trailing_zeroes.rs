/// Lands on or beside a multiple of a power of five, where the answer jumps.
fn generate(random: &mut Random, kind: &str, n: &mut i32) {
    if kind == "near-multiple" {
        let power = random.pick(&[5, 25, 125, 625, 3125]);
        *n = (power * random.between(1, 10_000 / power) + random.between(-1, 1)).min(10_000);
    }
}
