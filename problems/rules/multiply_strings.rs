fn validate(num1: &str, num2: &str) -> Result<(), String> {
    match [num1, num2].iter().any(|number| number.len() > 1 && number.starts_with('0')) {
        true => Err("a number must not have a leading zero".into()),
        false => Ok(()),
    }
}

fn generate(random: &mut Random, kind: &str, num1: &mut String, num2: &mut String) {
    if kind == "uneven" {
        *num2 = random.word(1, "00129");
    }
    if random.chance(0.5) {
        std::mem::swap(num1, num2);
    }
    for number in [num1, num2] {
        if kind == "nines" {
            *number = "9".repeat(number.len());
        } else if number.len() > 1 && number.starts_with('0') {
            number.replace_range(..1, &random.word(1, "1123456789"));
        }
    }
}
