/// Sorts words with shared prefixes by a secret alphabet, and sometimes swaps two of them.
fn generate(random: &mut Random, kind: &str, words: &mut Vec<String>) {
    if kind == "constant" {
        return;
    }
    let mut alphabet: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut alphabet);
    let variety = if words.len() > 20 { random.pick(&[4, 12, 26, 26]) } else { 2 + random.below(5) };
    let letters: String = alphabet[..variety].iter().collect();
    for index in 0..words.len() {
        let length = words[index].len();
        let model = &words[random.below(index)];
        let shared = if index == 0 { 0 } else { random.below(length.min(model.len()) + 1) };
        words[index] = model[..shared].to_string() + &random.word(length - shared, &letters);
    }
    words.sort_by_cached_key(|word| word.chars().map(|letter| letters.find(letter)).collect::<Vec<_>>());
    if random.chance(0.4) {
        let first = random.below(words.len());
        let second = if random.chance(0.5) { first.saturating_sub(1) } else { random.below(words.len()) };
        words.swap(first, second);
    }
}

fn check(words: &[String], expected: &str, actual: &str) -> Result<(), String> {
    if expected.is_empty() && !actual.is_empty() {
        return Err("no order fits these words, so the answer is empty".into());
    }
    if expected.is_empty() {
        return Ok(());
    }
    if actual.len() != expected.len() || !expected.chars().all(|letter| actual.contains(letter)) {
        return Err("an order exists, and it holds each letter of the words exactly once".into());
    }
    let ranks = |word: &str| word.chars().map(|letter| actual.find(letter)).collect::<Vec<_>>();
    match words.windows(2).find(|pair| ranks(&pair[0]) > ranks(&pair[1])) {
        Some(pair) => Err(format!("in this order {:?} comes after {:?}", pair[0], pair[1])),
        None => Ok(()),
    }
}
