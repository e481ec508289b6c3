/// Often makes one string an edited copy of the other, so that the two have much in common.
fn generate(random: &mut Random, kind: &str, text1: &mut String, text2: &mut String) {
    if kind == "disjoint" {
        *text1 = random.word(text1.len(), "abc");
        *text2 = random.word(text2.len(), "xyz");
        return;
    }
    if text1.is_empty() {
        return;
    }
    let is_similar = kind == "similar" || (kind == "random" && !random.chance(0.5));
    if !is_similar {
        return;
    }
    let rate = random.pick(&[0.0, 0.02, 0.1, 0.3]);
    let mut copy = String::new();
    for (letter, stray) in text1.chars().zip(text2.chars().cycle()) {
        if random.chance(rate) {
            copy.push(stray);
        }
        if !random.chance(rate) {
            copy.push(letter);
        }
    }
    *text2 = copy.chars().chain(text2.chars()).take(text2.len()).collect();
    if random.chance(0.5) {
        std::mem::swap(text1, text2);
    }
}
