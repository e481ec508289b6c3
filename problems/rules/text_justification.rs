/// Makes lines with many gaps, lines cut short by a long word, and widths that barely hold a word.
fn generate(random: &mut Random, kind: &str, words: &mut Vec<String>, max_width: &mut i32) {
    if !matches!(kind, "short-words" | "mixed-words" | "narrow") {
        return;
    }
    for word in words.iter_mut() {
        let most = if kind == "narrow" || (kind == "mixed-words" && random.chance(0.2)) { word.len() } else { 3 };
        word.truncate(1 + random.below(most));
    }
    let longest = words.iter().map(String::len).max().unwrap_or(1) as i32;
    let slack = if kind == "narrow" { 2 } else { (2 * words.len() as i32).min(80) };
    *max_width = longest + random.between(0, slack);
}
