/// Random words make no pairs, so this cuts palindromes in two, and spoils some by a letter.
fn generate(random: &mut Random, kind: &str, words: &mut Vec<String>) {
    if kind == "late-mismatch" && words.len() > 1000 {
        words.resize(5000, String::new());
    }
    let n = words.len();
    let longest = words.iter().map(String::len).max().unwrap_or(0).max(2);
    let alphabet = random.pick(&["ab", "abz", "abcdefghijklmnopqrstuvwxyz"]);
    let mut planted = Vec::new();
    match kind {
        // Every two of these make a pair.
        "one-letter" => planted.extend((0..=n.min(300)).map(|length| "a".repeat(length))),
        // A comparison of any two of these runs for half a word before it fails.
        "late-mismatch" => {
            let side = "a".repeat(if n > 1000 { 148 } else { longest.saturating_sub(4) / 2 });
            words.fill_with(|| format!("{side}{}{side}", random.word(4, "bcdefghijklmnopq")));
        }
        "short-words" => words.fill_with(|| {
            let length = random.below(n.ilog2() as usize + 3);
            random.word(length, "ab")
        }),
        _ => {}
    }
    for _ in 0..(n / 8).clamp(2, 100) {
        let lengths = [random.below(longest + 1), random.below(longest + 1)];
        let second = lengths[usize::from(random.chance(0.8))];
        let mut text = helpers::random_palindrome(random, lengths[0] + second, alphabet);
        if !text.is_empty() && random.chance(0.3) {
            let place = random.below(text.len());
            text.replace_range(place..=place, &random.word(1, alphabet));
        }
        let (head, tail) = text.split_at(lengths[0]);
        planted.extend([head, tail].map(String::from));
    }
    planted.append(words);
    let mut seen = HashSet::new();
    words.extend(planted.into_iter().filter(|word| seen.insert(word.clone())).take(n));
    random.shuffle(words);
}
