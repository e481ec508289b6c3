/// Mostly keeps k well below the length, and for `runs` makes letters repeat.
fn generate(random: &mut Random, kind: &str, s: &mut String, k: &mut i32) {
    let n = s.len() as i32;
    if kind != "extremes" && random.chance(0.85) {
        let most = random.pick(&[2, n.isqrt(), n / 3]);
        *k = random.between(0, most.min(n));
    }
    if kind == "runs" {
        let mut letters: Vec<char> = s.chars().collect();
        for index in 1..letters.len() {
            if random.chance(0.8) {
                letters[index] = letters[index - 1 - random.below(index.min(3))];
            }
        }
        *s = letters.into_iter().collect();
    }
}
