fn validate(s: &str) -> Result<(), String> {
    if s.trim().is_empty() { Err("s must have a word".into()) } else { Ok(()) }
}

/// Makes spaces common, and the last word or the gap after it long.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let length = s.len();
    let (word, gap) = match kind {
        "short-words" => {
            *s = random.word(length, "azAZq   ");
            return;
        }
        "long-word" => (length - random.below(length / 4 + 1), random.below(3)),
        "long-gap" => (1 + random.below(length.div_ceil(4)), length / 2),
        _ => return,
    };
    let gap = gap.min(length - word);
    *s = random.word(length - word - gap, "ab ") + &random.word(word, "azAZmN") + &" ".repeat(gap);
}
