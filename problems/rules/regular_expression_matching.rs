fn validate(_s: &str, p: &str) -> Result<(), String> {
    if p.starts_with('*') || p.contains("**") { Err("every * must follow a letter or a dot".into()) } else { Ok(()) }
}

/// Writes a pattern and a text that it matches, and often changes the text by one letter.
/// At most seven stars keep plain backtracking within reach.
fn generate(random: &mut Random, _kind: &str, s: &mut String, p: &mut String) {
    let alphabet = random.pick(&["ab", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
    let mut text = String::new();
    let mut pattern = String::new();
    let mut stars = 0;
    while pattern.len() < p.len() {
        let is_dot = random.chance(0.2);
        let letter = random.word(1, alphabet);
        pattern += if is_dot { "." } else { &letter };
        let mut copies = 1;
        if pattern.len() < p.len() && stars < 7 && random.chance(0.45) {
            pattern.push('*');
            stars += 1;
            let spare = s.len().saturating_sub(text.len() + (p.len() - pattern.len()) / 2);
            copies = if random.chance(0.3) { 0 } else { random.below(spare + 1) };
        }
        text += &random.word(copies, if is_dot { alphabet } else { &letter });
    }
    if text.is_empty() || random.chance(0.65) {
        let start = random.below(text.len() + 1);
        let (removed, added) = random.pick(&[(0, 1), (1, 0), (1, 1)]);
        text.replace_range(start..text.len().min(start + removed), &random.word(added, alphabet));
    }
    text.truncate(20);
    *s = text;
    *p = pattern;
}
