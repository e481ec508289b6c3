fn has_leading_zero(number: &str) -> bool {
    number.len() > 1 && number.starts_with('0')
}

fn validate(num1: &str, num2: &str) -> Result<(), String> {
    if has_leading_zero(num1) || has_leading_zero(num2) {
        return Err("a number must not have a leading zero".into());
    }
    Ok(())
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
        } else if has_leading_zero(number) {
            number.replace_range(..1, &random.word(1, "1123456789"));
        }
    }
}
