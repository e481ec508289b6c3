fn validate(s: &str) -> Result<(), String> {
    if s.trim().is_empty() { Err("s must have a word".into()) } else { Ok(()) }
}

/// Blanks out characters, since only one in 63 of a random string is a space.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let share = match kind {
        "short-words" => 0.3,
        "wide-gaps" => 0.8,
        "most-words" => 0.0,
        _ => return,
    };
    let is_blank = |random: &mut Random, index: usize| random.chance(share) || (kind == "most-words" && index % 2 == 1);
    *s = s.char_indices().map(|(index, character)| if is_blank(random, index) { ' ' } else { character }).collect();
}
