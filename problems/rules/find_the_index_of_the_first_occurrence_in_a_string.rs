/// Cuts needles out of repetitive haystacks, and changes a letter of some, so that partial matches are long
/// and overlap.
fn generate(random: &mut Random, kind: &str, haystack: &mut String, needle: &mut String) {
    let length = haystack.len();
    let size = if needle.len() < length { needle.len() } else { 1 + random.below(length.div_ceil(2)) };
    match kind {
        "planted" => {}
        "near-match" | "duplicates" => *haystack = random.word(length, "aab"),
        "self-similar" => {
            let mut text = random.word(2, "abc");
            while text.len() < length {
                let (copied, extra) = (1 + random.below(text.len()), random.below(2));
                text = format!("{}{}{text}", &text[..copied], random.word(extra, "abc"));
            }
            *haystack = text[..length].to_string();
        }
        "long-run" => {
            *haystack = "a".repeat(length - 1) + &random.word(1, "bc");
            *needle = "a".repeat(length / 2) + "b";
            return;
        }
        "equal-hashes" => {
            // These two have one rolling hash in every odd base, if the arithmetic wraps.
            let Some(pair) = helpers::colliding_sequences(random, 31, 0, 2) else { return };
            let [decoy, wanted] = pair.map(|items| String::from_iter(items.iter().map(|&item| ['a', 'b'][item])));
            if decoy.len() <= length {
                haystack.replace_range(..decoy.len(), &decoy);
                *needle = wanted;
            }
            return;
        }
        _ => return,
    }
    let anywhere = random.below(length - size + 1);
    let start = random.pick(&[anywhere, length - size]);
    *needle = haystack[start..start + size].to_string();
    if kind == "near-match" {
        let place = random.below(size);
        needle.replace_range(place..=place, &random.word(1, "abc"));
    }
}
