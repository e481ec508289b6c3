/// Three quarters of the legal inputs have no set. This kind draws from the rest, and from their nearest neighbours.
fn generate(random: &mut Random, kind: &str, k: &mut i32, n: &mut i32) {
    if kind == "within-reach" {
        *k = random.between(2, 9);
        let (least, greatest): (i32, i32) = ((1..=*k).sum(), (10 - *k..=9).sum());
        *n = random.between(least - 1, greatest + 1);
    }
}
