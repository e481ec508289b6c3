/// Fills the strings with the characters that formats give a meaning to.
fn generate(random: &mut Random, kind: &str, strs: &mut Vec<String>) {
    for text in strs {
        match kind {
            "separators" => *text = random.word(text.len(), "#,:;|/\\\" \n\0"),
            "lengths" => *text = random.word(text.len(), "0129#:"),
            "mostly-empty" if random.chance(0.7) => text.clear(),
            _ => {}
        }
    }
}
