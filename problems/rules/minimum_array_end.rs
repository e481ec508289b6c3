/// Draws numbers of every bit length, with kinds for an x with few gaps and an n beside a power of two.
fn generate(random: &mut Random, kind: &str, n: &mut i32, x: &mut i32) {
    if kind == "dense-bits" {
        let width = random.between(2, 26);
        *x = ((1 << width) - 1) ^ (random.between(0, 1) << random.between(0, width - 1));
    }
    if kind == "round-count" {
        *n = (1 << random.between(1, 26)) + random.between(-1, 1);
    }
    if kind == "random" {
        [*n, *x] = [(); 2].map(|()| (random.between(1, 100_000_000) >> random.below(26)).max(1));
    }
}
