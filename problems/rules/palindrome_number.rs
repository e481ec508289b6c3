/// Makes palindromes of every length, and their near misses: a changed digit, a minus sign or zeros at the end.
fn generate(random: &mut Random, kind: &str, x: &mut i32) {
    if kind == "extremes" || kind == "random" {
        return;
    }
    let length = 1 + random.below(10);
    let mut digits = helpers::random_palindrome(random, length, if kind == "zeros" { "00019" } else { "0123456789" });
    if length == 10 {
        digits = format!("{0}{1}{0}", random.between(1, 2), &digits[1..9]);
    }
    if kind == "one-digit-off" || (kind == "zeros" && random.chance(0.4)) {
        let place = random.below(length);
        digits.replace_range(place..=place, &random.word(1, "0123456789"));
    }
    *x = digits.parse().unwrap_or(*x) * random.pick(&[1, 1, 1, 1, 1, -1]);
}
