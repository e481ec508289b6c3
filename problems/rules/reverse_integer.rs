/// Mixes numbers of every length with those whose reverse is close to the limit.
fn generate(random: &mut Random, kind: &str, x: &mut i32) {
    if kind == "near-limit" {
        let reach = 10i64.pow(1 + random.below(8) as u32);
        let reversed = (i64::from(i32::MAX) + random.between_long(-reach, reach)) / 10 * 10 + 1;
        let digits: String = reversed.to_string().chars().rev().collect();
        *x = digits.parse().unwrap_or(0) * random.pick(&[1, -1]);
    } else if kind == "any-length" {
        *x = random.bits() as i32 >> random.below(28);
    }
}
