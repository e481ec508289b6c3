/// Most numbers need three squares, so these kinds move the draft down to a number that needs one, two or four.
fn generate(random: &mut Random, kind: &str, n: &mut i32) {
    match kind {
        "square" => *n = n.isqrt().pow(2),
        "two-squares" => {
            let first = random.between(1, n.isqrt()).pow(2);
            *n = first + (*n - first).isqrt().pow(2);
        }
        "four-squares" => {
            let scale = 4i32.pow(random.below(6) as u32);
            if *n >= 7 * scale {
                *n = ((*n / scale - 7) / 8 * 8 + 7) * scale;
            }
        }
        _ => {}
    }
}
