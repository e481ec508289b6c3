/// Spreads n evenly over its range, which is small enough to try in full.
fn generate(random: &mut Random, kind: &str, n: &mut i32) {
    if kind == "any" {
        *n = random.between(0, 37);
    }
}
