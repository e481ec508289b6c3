/// Types `text` in at most `room` keys, with slips that are erased again.
fn type_with_slips(random: &mut Random, text: &str, room: usize, long: bool) -> String {
    let mut keys = text.to_string();
    while keys.len() + 2 <= room {
        let most = (room - keys.len()) / 2;
        let length = if long { most } else { 1 + random.below(most.min(3)) };
        let slip = random.word(length, "abz") + &"#".repeat(length);
        keys.insert_str(random.below(keys.len() + 1), &slip);
    }
    if keys.len() < room || keys.is_empty() {
        keys.insert(0, '#');
    }
    keys
}

/// Random keys rarely give equal texts, so this types one text in two ways, and often spoils one of them slightly.
fn generate(random: &mut Random, kind: &str, s: &mut String, t: &mut String) {
    if kind == "extremes" {
        return;
    }
    let long = kind == "long-erasure";
    let most = s.len().min(t.len());
    let length = random.below(1 + if long { most / 8 } else { most });
    let alphabet = random.pick(&["ab", "abcdefghijklmnopqrstuvwxyz"]);
    let text = random.word(length, alphabet);
    for keys in [&mut *s, &mut *t] {
        let idle = if random.chance(0.3) { random.below(keys.len() - length + 1) } else { 0 };
        *keys = "#".repeat(idle) + &type_with_slips(random, &text, keys.len() - idle, long);
        keys.truncate(200);
    }
    if random.chance(0.55) {
        let keys = if random.chance(0.5) { s } else { t };
        let anywhere = random.below(keys.len());
        let index = random.pick(&[0, anywhere, keys.len() - 1]);
        keys.replace_range(index..=index, &random.word(1, "#abz"));
    }
}
