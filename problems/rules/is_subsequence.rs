/// A random `s` is nearly always in a long `t` and never in a short one. These kinds make the answer hang on one letter.
fn generate(random: &mut Random, kind: &str, s: &mut String, t: &mut String) {
    if !["planted", "one-short", "packed-at-the-end"].contains(&kind) {
        return;
    }
    let alphabet = random.pick(&["az", "abc", "abcdefghijklmnopqrstuvwxyz"]);
    *s = random.word(s.len().min(t.len()), alphabet);
    if s.is_empty() {
        return;
    }
    let first = if kind == "packed-at-the-end" { t.len() - s.len() } else { 0 };
    let mut places = random.distinct(s.len(), first as i32, t.len() as i32 - 1);
    places.sort_unstable();
    // Each gap avoids the letter that is wanted next, so every planted letter is needed.
    let length = t.len();
    t.clear();
    for (place, letter) in places.into_iter().zip(s.chars()) {
        *t += &random.word(place as usize - t.len(), &alphabet.replace(letter, ""));
        t.push(letter);
    }
    if kind == "one-short" || (kind == "packed-at-the-end" && random.chance(0.5)) {
        t.pop();
    }
    *t += &random.word(length - t.len(), &alphabet.replace(&s[s.len() - 1..], ""));
}
