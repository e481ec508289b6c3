/// Accepts any arrangement of the same letters without equal neighbours.
fn check(s: &str, expected: &str, actual: &str) -> Result<(), String> {
    if expected.is_empty() {
        return if actual.is_empty() {
            Ok(())
        } else {
            Err("no arrangement exists, so the answer must be empty".into())
        };
    }
    if actual.is_empty() {
        return Err("an arrangement exists".into());
    }
    let sorted = |text: &str| {
        let mut letters = text.as_bytes().to_vec();
        letters.sort_unstable();
        letters
    };
    if sorted(s) != sorted(actual) {
        return Err("the answer must have exactly the letters of s".into());
    }
    match actual.as_bytes().windows(2).position(|pair| pair[0] == pair[1]) {
        Some(index) => Err(format!("the letters at {index} and {} are equal", index + 1)),
        None => Ok(()),
    }
}

/// Gives one or two letters about half of the string each, where an arrangement only just exists or just fails.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let length = s.len();
    let mut alphabet: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut alphabet);
    let (first, second) = match kind {
        "at-the-limit" => (length.div_ceil(2), 0),
        "over-the-limit" => (length.div_ceil(2) + 1, 0),
        "two-leaders" => (length / 2, (length / 2).saturating_sub(random.below(3))),
        "few-letters" => (0, 0),
        _ => return,
    };
    let others = if kind == "few-letters" { 3 } else { random.pick(&[1, 2, 24]) };
    let mut letters = vec![alphabet[0]; first];
    letters.extend(vec![alphabet[1]; second]);
    letters.resize_with(length, || alphabet[2 + random.below(others)]);
    let order = random.pick(&["ascending", "random"]);
    helpers::sort_or_shuffle(random, order, &mut letters);
    *s = letters.into_iter().collect();
}
