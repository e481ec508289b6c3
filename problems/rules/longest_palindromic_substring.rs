/// Mostly palindromes laid end to end over a few letters, now and then with one letter spoiled.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    if kind == "false-palindrome" && s.len() >= FALSE_PALINDROME {
        plant_false_palindrome(random, s);
        return;
    }
    let keeps_draft = match kind {
        "mirrored" | "periodic" | "one-palindrome" => false,
        "random" => random.chance(0.5),
        _ => true,
    };
    if keeps_draft {
        return;
    }
    let length = s.len();
    let variety = 2 + random.below(4);
    let letters = random.word(variety, "abcyzABYZ0189");
    let mut text = Vec::new();
    if kind == "periodic" {
        text.extend(letters.bytes().cycle().take(length));
    }
    while text.len() < length {
        let size = if kind == "one-palindrome" { length } else { 1 + random.below(length - text.len()) };
        text.extend(helpers::random_palindrome(random, size, &letters).bytes());
    }
    if random.chance(0.3) {
        text[random.below(length)] = random.pick(letters.as_bytes());
    }
    *s = text.into_iter().map(char::from).collect();
}

fn check(s: &str, expected: &str, actual: &str) -> Result<(), String> {
    if !s.contains(actual) {
        return Err("the answer does not occur in s".into());
    }
    if !actual.chars().eq(actual.chars().rev()) {
        return Err("the answer is not a palindrome".into());
    }
    if actual.len() != expected.len() {
        return Err(format!(
            "the answer has length {}, but the longest palindrome has length {}",
            actual.len(),
            expected.len()
        ));
    }
    Ok(())
}

/// This much of the Thue-Morse sequence is its complement when read backwards, and the two have one rolling hash in
/// every odd base if the arithmetic wraps at 32 bits.
const FALSE_PALINDROME: usize = 128;

fn plant_false_palindrome(random: &mut Random, s: &mut String) {
    let Some([sequence, _]) = helpers::colliding_sequences(random, 31, 0, 2) else { return };
    let first = b'a' + random.below(25) as u8;
    let text: String = sequence[..FALSE_PALINDROME].iter().map(|&item| char::from(first + item as u8)).collect();
    let start = random.below(s.len() - text.len() + 1);
    s.replace_range(start..start + text.len(), &text);
}
