fn different(words: &[String]) -> i32 {
    words.iter().collect::<HashSet<_>>().len() as i32
}

fn validate(words: &[String], k: i32) -> Result<(), String> {
    if k <= different(words) { Ok(()) } else { Err("k must not exceed the number of different words".into()) }
}

/// Repeats words so that counts both differ and tie, among words that may differ only at their ends.
fn generate(random: &mut Random, kind: &str, words: &mut Vec<String>, k: &mut i32) {
    if kind == "shared-prefix" {
        let stem = random.word(7, "abz");
        for word in words.iter_mut() {
            let (kept, added) = (random.pick(&[0, 7, 7]), 1 + random.below(3));
            *word = stem[..kept].to_string() + &random.word(added, "abz");
        }
    }
    if kind == "few-tied" {
        // Ties above 127, where Java's boxed counts stop being the same object. What is left over is a rare word.
        let tied = if words.len() >= 3 * 128 { 3 } else { 2 };
        let pool: Vec<String> = (0..tied).map(|_| random.word(5, "abcxyz")).collect();
        let whole = words.len() / tied * tied;
        for (index, word) in words[..whole].iter_mut().enumerate() {
            *word = pool[index % tied].clone();
        }
        random.shuffle(words);
        *k = different(words);
    }
    let period = 1 + random.below(words.len().div_ceil(2));
    for index in 1..words.len() {
        if kind == "tied" {
            words[index] = words[index % period].clone();
        } else if kind == "skewed" && random.chance(0.8) {
            words[index] = words[random.below(index)].clone();
        }
    }
    if kind == "tied" || kind == "skewed" {
        random.shuffle(words);
    }
    let most = different(words);
    if *k > most {
        *k = random.between(1, most);
    }
}
