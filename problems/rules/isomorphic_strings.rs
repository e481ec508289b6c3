/// Makes `t` a renaming of `s`, and spoils it slightly for some kinds. Random strings conflict almost at once.
fn generate(random: &mut Random, kind: &str, s: &mut String, t: &mut String) {
    if matches!(kind, "random" | "constant" | "extremes") {
        return;
    }
    let length = s.len();
    let count = random.pick(&[3, length.clamp(3, 128), length.clamp(3, 128)]);
    let mut source: Vec<usize> = (0..length).map(|_| random.below(count - 1)).collect();
    let mut target = source.clone();
    let (anywhere, last) = (random.below(length), length - 1);
    match kind {
        "one-change" => target[random.pick(&[anywhere, last])] = random.below(count),
        "swapped" => target.swap(anywhere, last),
        "late-merge" => source[last] = count - 1,
        // The only conflict is between places that are equal in their lowest byte.
        "far-apart" if length > 258 => {
            source.fill(0);
            (source[1], source[257], source[258]) = (1, 2, 1);
            target.clone_from(&source);
            target[258] = 2;
        }
        _ => {}
    }
    let (low, high) = if count <= 26 && random.chance(0.6) { (97, 122) } else { (0, 127) };
    for (text, pattern) in [(s, source), (t, target)] {
        let names = random.distinct(count, low, high);
        *text = pattern.into_iter().map(|item| char::from(names[item] as u8)).collect();
    }
}
