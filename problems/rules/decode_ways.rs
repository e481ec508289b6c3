fn count_decodings(digits: &[u8]) -> u128 {
    let mut two_back = 0;
    let mut one_back = 1;
    for (index, &digit) in digits.iter().enumerate() {
        let ends_a_pair = index > 0 && (10..=26).contains(&((digits[index - 1] - b'0') * 10 + (digit - b'0')));
        let as_a_single = if digit == b'0' { 0 } else { one_back };
        let as_a_pair = if ends_a_pair { two_back } else { 0 };
        two_back = one_back;
        one_back = as_a_single + as_a_pair;
    }
    one_back
}

/// A solution counts along the string from one end or the other, and C++ may not overflow on the way.
fn validate(s: &str) -> Result<(), String> {
    let fits = |digits: &[u8]| count_decodings(digits) <= i32::MAX as u128;
    for cut in 0..s.len() {
        let (prefix, suffix) = s.as_bytes().split_at(cut);
        if !fits(prefix) || !fits(suffix) {
            return Err("the count for every prefix and suffix must fit in 32 bits".into());
        }
    }
    Ok(())
}

/// Encodes a real message, thins out its readings until they fit, and sometimes plants a zero.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    if kind == "extremes" {
        return;
    }
    let mut digits = Vec::new();
    while digits.len() < s.len() {
        let code = if random.chance(0.4) { random.pick(&[1, 2]) } else { random.between(1, 26) };
        digits.extend(code.to_string().bytes());
    }
    digits.truncate(s.len());
    while count_decodings(&digits) > i32::MAX as u128 {
        let place = random.below(digits.len());
        if digits.get(place + 1) != Some(&b'0') {
            digits[place] = random.pick(b"3456789");
        }
    }
    if random.chance(0.2) {
        digits[random.below(s.len())] = b'0';
    }
    *s = digits.into_iter().map(char::from).collect();
}
