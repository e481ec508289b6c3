fn validate(calls: &[Call]) -> Result<(), String> {
    for call in calls {
        match call {
            Call::Search(word) if word.matches('.').count() > 2 => {
                return Err(format!("{word:?} has more than two dots"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Derives most words and patterns from earlier words, so that they fit or nearly fit.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let alphabet = match kind {
        "duplicates" => "abc",
        "extremes" => "az",
        _ => "abcdefghijklmnopqrstuvwxyz",
    };
    let longest = if kind == "extremes" { 25 } else { random.pick(&[3, 5, 25]) };
    let mut added: Vec<String> = Vec::new();
    for call in &mut calls[1..] {
        let length = 1 + random.below(longest).max(random.below(longest));
        let is_new = added.is_empty() || random.chance(0.25);
        let mut word = if is_new { random.word(length, alphabet) } else { random.pick(&added) };
        match random.below(6) {
            0 => word.truncate(1 + random.below(word.len())),
            1 if word.len() < 25 => word += &random.word(1, alphabet),
            2 => {
                let place = random.below(word.len());
                word.replace_range(place..=place, &random.word(1, alphabet));
            }
            _ => {}
        }
        if random.chance(0.4) {
            added.push(word.clone());
            *call = Call::AddWord(word);
            continue;
        }
        for _ in 0..random.below(3) {
            let place = random.below(word.len());
            word.replace_range(place..=place, ".");
        }
        *call = Call::Search(word);
    }
}
