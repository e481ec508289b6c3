/// The number of characters in all the sentences together.
fn answer_size(s: &str, word_dict: &[String]) -> usize {
    // For each suffix: its sentences, and their characters with a space after every word.
    let mut totals = vec![(0, 0); s.len() + 1];
    totals[s.len()] = (1, 0);
    for start in (0..s.len()).rev() {
        for word in word_dict.iter().filter(|word| s[start..].starts_with(word.as_str())) {
            let (sentences, characters) = totals[start + word.len()];
            totals[start].0 += sentences;
            totals[start].1 += characters + sentences * (word.len() + 1);
        }
    }
    totals[0].1 - totals[0].0
}

fn validate(s: &str, word_dict: &[String]) -> Result<(), String> {
    if answer_size(s, word_dict) <= 100_000 { Ok(()) } else { Err("the answer has over 10^5 characters".into()) }
}

/// Random words never occur in `s`, so this cuts `s` up in a few ways and uses the pieces. Sometimes one goes missing.
fn generate(random: &mut Random, kind: &str, s: &mut String, word_dict: &mut Vec<String>) {
    if kind == "extremes" {
        return;
    }
    let many = kind == "many-sentences";
    let alphabet =
        if many { random.pick(&["a", "ab", "aaz"]) } else { random.pick(&["ab", "ayz", "abcdefghijklmnopqrstuvwxyz"]) };
    let length = if kind == "long-words" { (s.len() + 10).min(20) } else { s.len() };
    *s = random.word(length, alphabet);
    let mut pieces = Vec::new();
    for _ in 0..if many { 6 } else { 1 + random.below(4) } {
        let longest = if kind == "long-words" { 14 } else { random.pick(&[2, 3, 6]) };
        let mut start = 0;
        while start < length {
            let end = length.min(start + (1 + random.below(longest)).min(10));
            pieces.push(s[start..end].to_string());
            start = end;
        }
    }
    if !many && pieces.len() > 1 && random.chance(0.3) {
        pieces.swap_remove(random.below(pieces.len()));
    }
    let mut words = BTreeSet::from_iter(pieces);
    for word in word_dict.iter() {
        if words.len() < word_dict.len() {
            words.insert(word.clone());
        }
    }
    *word_dict = words.into_iter().collect();
    random.shuffle(word_dict);
    while answer_size(s, word_dict) > 100_000 {
        word_dict.pop();
    }
}
