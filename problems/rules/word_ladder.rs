fn validate(begin_word: &str, end_word: &str, _word_list: &[String]) -> Result<(), String> {
    if begin_word == end_word { Err("beginWord and endWord must differ".into()) } else { Ok(()) }
}

/// Grows the list by one-letter changes, as a winding path or a bush, and sometimes takes a word out.
fn generate(
    random: &mut Random,
    kind: &str,
    begin_word: &mut String,
    end_word: &mut String,
    word_list: &mut Vec<String>,
) {
    let count = word_list.len();
    let width = if kind == "dense" { begin_word.len().min(5) } else { begin_word.len() };
    let alphabet = match kind {
        "dense" | "duplicates" if count < 100 => "abz",
        "dense" => "abcdxyz",
        _ => "abcdefghijklmnopqrstuvwxyz",
    };
    let mut words = vec![random.word(width, alphabet)];
    let mut seen: HashSet<String> = words.iter().cloned().collect();
    let branching = match kind {
        "dense" => 0.5,
        "broken" => 0.0,
        _ => random.pick(&[0.0, 0.02, 0.3]),
    };
    for _ in 0..4 * count {
        let parent = if random.chance(branching) { random.below(words.len()) } else { words.len() - 1 };
        let mut word = words[parent].clone();
        let place = random.below(width);
        word.replace_range(place..=place, &random.word(1, alphabet));
        if words.len() <= count && seen.insert(word.clone()) {
            words.push(word);
        }
    }
    *end_word = words[words.len() - 1].clone();
    *begin_word = words.remove(0);
    if kind == "broken" {
        words.retain(|word| word.bytes().zip(end_word.bytes()).filter(|(a, b)| a != b).count() != 1);
    } else if words.len() > 1 && random.chance(0.3) {
        let place = if random.chance(0.3) { words.len() - 1 } else { random.below(words.len()) };
        words[place] = begin_word.clone();
    } else if words.len() < 5000 && random.chance(0.2) {
        words.push(begin_word.clone());
    }
    random.shuffle(&mut words);
    *word_list = words;
}
