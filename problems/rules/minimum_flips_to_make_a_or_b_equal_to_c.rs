/// Gives the numbers unrelated lengths, or puts `c` one bit away from `a | b`.
fn generate(random: &mut Random, kind: &str, a: &mut i32, b: &mut i32, c: &mut i32) {
    if kind == "any-lengths" || kind == "nearly-right" {
        for number in [&mut *a, &mut *b, &mut *c] {
            *number = (random.between(1, 1_000_000_000) >> random.below(30)).max(1);
        }
    }
    if kind == "nearly-right" {
        *c = ((*a | *b) ^ (1 << random.below(30))).clamp(1, 1_000_000_000);
    }
}
