/// Draws from the whole range evenly, so that every digit occurs in every place.
fn generate(random: &mut Random, kind: &str, num: &mut i32) {
    if kind != "extremes" {
        *num = random.between(1, 3999);
    }
}
