/// The order is hard only where one number starts like another, so these kinds share long prefixes.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let period = 1 + random.below(4);
    let digits = random.pick(&["12", "10", "98", "345", "0123456789"]);
    let pattern = random.word(1, &digits.replace('0', "")) + &random.word(period - 1, digits);
    for value in nums.iter_mut() {
        let length = 1 + random.below(9);
        match kind {
            "one-pattern" => {
                let repeated: i32 = pattern.repeat(9)[..length].parse().unwrap();
                *value = repeated + random.pick(&[-1, 0, 0, 0, 1]);
            }
            // Such as 88888889 and 888888898, whose two joins have 17 digits and differ by 9.
            "near-ties" => {
                let digit = random.between(1, 9);
                let shorter = 11_111_111 * digit + random.pick(&[-1, 1]);
                *value = random.pick(&[shorter, 10 * shorter + digit]);
            }
            "two-digits" => *value = random.word(length, &digits[..2]).parse().unwrap(),
            "mostly-zeros" => *value = if random.chance(0.8) { 0 } else { 10i32.pow(length as u32) },
            "random" => *value %= 10i32.pow(length as u32),
            _ => {}
        }
    }
}
