/// Often makes one string an edited copy of the other, so that the two have much in common.
fn generate(random: &mut Random, kind: &str, word1: &mut String, word2: &mut String) {
    match kind {
        "first-short" => word1.truncate(2),
        "second-short" => word2.truncate(2),
        _ => {}
    }
    if kind == "disjoint" {
        *word1 = random.word(word1.len(), "abc");
        *word2 = random.word(word2.len(), "xyz");
        return;
    }
    if word1.is_empty() {
        return;
    }
    let is_similar = kind == "similar" || (kind == "random" && !random.chance(0.5));
    if !is_similar {
        return;
    }
    let rate = random.pick(&[0.0, 0.02, 0.1, 0.3]);
    let mut copy = String::new();
    for (letter, stray) in word1.chars().zip(word2.chars().cycle()) {
        if random.chance(rate) {
            copy.push(stray);
        }
        if !random.chance(rate) {
            copy.push(letter);
        }
    }
    *word2 = copy.chars().chain(word2.chars()).take(word2.len()).collect();
    if random.chance(0.5) {
        std::mem::swap(word1, word2);
    }
}
