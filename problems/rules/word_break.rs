/// Cuts `s` into words and adds decoys that overlap them, then often spoils one letter.
fn generate(random: &mut Random, kind: &str, s: &mut String, word_dict: &mut Vec<String>) {
    if kind == "extremes" {
        return;
    }
    let length = s.len();
    let count = word_dict.len();
    let alphabet = random.pick(&["ab", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
    let longest = random.pick(&[3, 6, 20]).min(length);
    let mut words: Vec<String> = Vec::new();
    let mut text = String::new();
    while text.len() < length {
        let size = (1 + random.below(longest).max(random.below(longest))).min(length - text.len());
        let word = if words.len() > count / 2 { random.pick(&words) } else { random.word(size, alphabet) };
        let word = word[..word.len().min(length - text.len())].to_string();
        text += &word;
        words.push(word);
    }
    for _ in 0..(count / 2).min(length / 3) {
        let start = random.below(length);
        words.push(text[start..length.min(start + 1 + random.below(longest))].to_string());
    }
    let mut words = BTreeSet::from_iter(words);
    for word in word_dict.iter() {
        if words.len() < count {
            words.insert(word.clone());
        }
    }
    if random.chance(0.6) {
        let anywhere = random.below(length);
        let place = random.pick(&[0, anywhere, length - 1]);
        let letter = random.word(1, "abmz");
        text.replace_range(place..=place, &letter);
        words.remove(&letter);
    }
    *s = text;
    *word_dict = words.into_iter().collect();
    random.shuffle(word_dict);
}
