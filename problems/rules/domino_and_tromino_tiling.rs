/// A missed reduction shows only at some widths, so draw them evenly from the whole range.
fn generate(random: &mut Random, kind: &str, n: &mut i32) {
    if kind == "any" {
        *n = random.between(1, 1000);
    }
}
