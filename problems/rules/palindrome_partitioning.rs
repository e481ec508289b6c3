/// Mostly palindromes laid end to end over a few letters, now and then with one letter spoiled.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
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
    let letters = random.word(variety, "abcxyz");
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
