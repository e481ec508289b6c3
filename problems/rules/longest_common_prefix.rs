/// Starts all the strings with one stem, which a single string may spoil. Random strings share nothing.
fn generate(random: &mut Random, kind: &str, strs: &mut Vec<String>) {
    if matches!(kind, "random" | "constant" | "extremes") {
        return;
    }
    let length = strs.iter().map(String::len).max().unwrap_or(0).max(1);
    let alphabet = random.pick(&["ab", "abcdefghijklmnopqrstuvwxyz"]);
    let stem = random.word(length, alphabet);
    let shared = 1 + random.below(length);
    for text in strs.iter_mut() {
        let extra = random.below(length - shared + 1);
        *text = match kind {
            "one-dissenter" => stem.clone(),
            "nested" => stem[..shared + extra].to_string(),
            _ => stem[..shared].to_string() + &random.word(extra, alphabet),
        };
    }
    if kind == "one-dissenter" {
        let anyone = random.below(strs.len());
        let dissenter = random.pick(&[0, anyone, anyone, strs.len() - 1]);
        let place = random.pick(&[shared - 1, length - 1]);
        strs[dissenter].replace_range(place..=place, &random.word(1, alphabet));
    }
    helpers::sort_by_kind(kind, strs);
}
