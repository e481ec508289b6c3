/// Derives most words from earlier ones. Long words are rationed, so that a trie of wide nodes fits in memory.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let alphabet = match kind {
        "duplicates" => "ab",
        "extremes" => "az",
        _ => "abcdefghijklmnopqrstuvwxyz",
    };
    let longest = if calls.len() < 40 { 4 } else { 10 };
    let mut long_words = if kind == "extremes" && calls.len() > 40 { 5 } else { 0 };
    let mut added: Vec<String> = Vec::new();
    for call in &mut calls[1..] {
        if long_words > 0 {
            long_words -= 1;
            added.push(random.word(2000, alphabet));
            *call = Call::Insert(added[added.len() - 1].clone());
            continue;
        }
        let length = 1 + random.below(longest);
        let is_new = added.is_empty() || random.chance(0.25);
        let mut word = if is_new { random.word(length, alphabet) } else { random.pick(&added) };
        match random.below(6) {
            0 | 1 => word.truncate(1 + random.below(word.len())),
            2 if word.len() < 2000 => word += &random.word(1, alphabet),
            3 => {
                let place = random.below(word.len());
                word.replace_range(place..=place, &random.word(1, alphabet));
            }
            _ => {}
        }
        *call = match random.below(3) {
            0 if word.len() < 100 => {
                added.push(word.clone());
                Call::Insert(word)
            }
            1 => Call::StartsWith(word),
            _ => Call::Search(word),
        };
    }
}
