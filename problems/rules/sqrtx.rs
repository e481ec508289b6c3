/// Picks a square or one of its neighbours, where the answer changes.
fn generate(random: &mut Random, kind: &str, x: &mut i32) {
    if kind == "near-a-square" {
        let most = random.pick(&[300, 46_340, 46_340]);
        *x = random.between(1, most).pow(2) + random.between(-1, 1);
    }
}
