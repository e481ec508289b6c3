/// Spells the pattern out in words, and about half the time spoils it in one way.
fn generate(random: &mut Random, kind: &str, pattern: &mut String, s: &mut String) {
    let n = pattern.len();
    let widest = 3001 / n - 1;
    let width = if kind == "long-words" { widest } else { (s.len() / n).clamp(3, widest) };
    let mut vocabulary: Vec<String> = Vec::new();
    if kind == "awkward-words" {
        // Words that look like letters, like each other or like a missing value.
        vocabulary = "a b c z aa ab ba aaa aaaab aaaba null constructor".split(' ').map(String::from).collect();
    }
    let stem = random.word(width - 3, "ab");
    while vocabulary.len() < 27 {
        let length = random.pick(&[1, 2, 3, 3, 3]);
        let word = stem.clone() + &random.word(length, "abcd");
        if !vocabulary.contains(&word) {
            vocabulary.push(word);
        }
    }
    random.shuffle(&mut vocabulary);
    let mut row: Vec<usize> = pattern.bytes().map(|letter| usize::from(letter - b'a')).collect();
    let anywhere = random.below(n);
    let (place, other) = (random.pick(&[n - 1, anywhere]), random.below(n));
    let (old, new) = (row[place], row[other]);
    match random.below(12) {
        0 => row[place] = 26,
        1 => row[place] = new,
        2 => row.swap(place, other),
        3 | 4 => row.iter_mut().filter(|word| **word == old).for_each(|word| *word = new),
        5 => row.push(new),
        6 if n > 1 => row.truncate(n - 1),
        _ => {}
    }
    *s = row.iter().map(|&word| vocabulary[word].as_str()).collect::<Vec<_>>().join(" ");
}
