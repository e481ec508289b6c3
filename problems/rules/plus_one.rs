fn validate(digits: &[i32]) -> Result<(), String> {
    if digits.len() > 1 && digits[0] == 0 { Err("digits must not have a leading zero".into()) } else { Ok(()) }
}

fn generate(random: &mut Random, kind: &str, digits: &mut Vec<i32>) {
    let n = digits.len();
    if n > 1 && digits[0] == 0 {
        digits[0] = random.between(1, 9);
    }
    if kind == "nines" {
        digits.fill(9);
    } else if random.chance(0.5) {
        digits[random.below(n)..].fill(9);
    }
}
