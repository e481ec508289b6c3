/// There are so few inputs that all deserve a turn.
fn generate(random: &mut Random, kind: &str, n: &mut i32) {
    if kind == "any" {
        *n = random.between(2, 58);
    }
}
