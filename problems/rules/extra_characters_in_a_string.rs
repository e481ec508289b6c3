/// Takes the words from `s`, so that they match and overlap. In `one-letter` there are exponentially many ways to cut.
fn generate(random: &mut Random, kind: &str, s: &mut String, dictionary: &mut Vec<String>) {
    let (length, count) = (s.len(), dictionary.len());
    let mut words = BTreeSet::new();
    match kind {
        "extremes" | "constant" => return,
        "one-letter" => {
            *s = "a".repeat(length - 1) + "b";
            words.extend((1..=count).map(|size| "a".repeat(size)));
        }
        _ => {
            let alphabet = random.pick(&["ab", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
            *s = random.word(length, alphabet);
            let longest = if kind == "long-pieces" { length } else { random.pick(&[3, 6, 10]) };
            let real = 1 + random.below(count);
            for index in 0..count {
                let size = (2 + random.below(longest)).min(length);
                let start = random.below(length - size + 1);
                let mut word = s[start..start + size].to_string();
                if index >= real {
                    word.replace_range(size - 1.., &random.word(1, "cdefghijk"));
                }
                words.insert(word);
            }
        }
    }
    *dictionary = words.into_iter().collect();
    random.shuffle(dictionary);
}
