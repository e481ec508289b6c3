/// Builds both strings from one block, and spoils some by a letter or a cut. Random strings have no common divisor.
fn generate(random: &mut Random, kind: &str, str1: &mut String, str2: &mut String) {
    if matches!(kind, "random" | "constant" | "extremes") {
        return;
    }
    let alphabet = random.pick(&["AB", "XYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
    let shorter = str1.len().min(str2.len());
    let most = random.pick(&[shorter.min(3), shorter.isqrt(), shorter]);
    let length = 1 + random.below(most);
    let block = random.word(length, alphabet);
    for text in [&mut *str1, &mut *str2] {
        let copies = text.len() / length;
        *text = block.repeat(copies - random.below(copies.div_ceil(2)));
    }
    let spoiled = if random.chance(0.5) { str1 } else { str2 };
    if kind == "one-letter-off" {
        let anywhere = random.below(spoiled.len());
        let place = random.pick(&[anywhere, anywhere, spoiled.len() - 1]);
        spoiled.replace_range(place..=place, &random.word(1, alphabet));
    } else if kind == "cut-short" {
        spoiled.truncate(spoiled.len() - random.below(length));
    }
}
