fn validate(_s: &str, p: &str) -> Result<(), String> {
    if p.starts_with('*') || p.contains("**") { Err("every * must follow a letter or a dot".into()) } else { Ok(()) }
}

/// Writes a pattern and a text that it matches, and often changes the text by one letter.
fn generate(random: &mut Random, kind: &str, s: &mut String, p: &mut String) {
    if kind == "long-run" && s.len().min(p.len()) > 11 {
        (*s, *p) = long_run(random, s.len(), p.len());
        return;
    }
    if kind == "all-stars" && p.len() > 1 {
        // Plain backtracking shares the run out among the stars in every way, and fails at the last letter each time.
        (*s, *p) = ("a".repeat(s.len() - 1) + "b", "a*".repeat(p.len() / 2));
        return;
    }
    let alphabet = random.pick(&["ab", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
    let mut text = String::new();
    let mut pattern = String::new();
    while pattern.len() < p.len() {
        let is_dot = random.chance(0.2);
        let letter = random.word(1, alphabet);
        pattern += if is_dot { "." } else { &letter };
        let mut copies = 1;
        if pattern.len() < p.len() && random.chance(0.45) {
            pattern.push('*');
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

/// A run of one letter, and a pattern for it on which a search reaches both (1, 10) and (11, 0). Only one of them
/// leads to a match, and a careless key confuses the two.
fn long_run(random: &mut Random, text_length: usize, pattern_length: usize) -> (String, String) {
    let letter = random.word(1, "abc");
    let mut pattern = format!("{letter}*");
    for _ in 0..4 {
        pattern += &(random.word(1, "wxyz") + "*");
    }
    if pattern_length == 20 && random.chance(0.5) {
        return (letter.repeat(11), pattern + &letter.repeat(10));
    }
    let last = random.word(1, "def");
    (letter.repeat(text_length - 1) + &last, pattern + &last)
}
