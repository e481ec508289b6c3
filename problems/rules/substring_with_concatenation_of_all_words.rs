fn validate(_s: &str, words: &[String]) -> Result<(), String> {
    if words.iter().all(|word| word.len() == words[0].len()) {
        Ok(())
    } else {
        Err("the words must all have one length".into())
    }
}

/// Random text holds no chain, so this writes s from chains, near misses and stray letters that shift the offset.
fn generate(random: &mut Random, kind: &str, s: &mut String, words: &mut Vec<String>) {
    let n = s.len();
    let widest = if kind == "long-words" { 30 } else { random.pick(&[2, 4, 30]).min(n.div_ceil(3)) };
    let width = match kind {
        "one-letter" => 1,
        "long-words" => widest.min(n),
        "many-different" => n.min(3),
        _ => 1 + random.below(widest),
    };
    let room = match kind {
        "extremes" => words.len(),
        "one-letter" | "many-different" => n / width / 2,
        _ => n / width / random.pick(&[1, 2, 3, 6, n.isqrt()]),
    };
    let count = room.clamp(1, 5000);
    if matches!(kind, "one-letter" | "periodic") {
        let period = if kind == "periodic" { "ab" } else { "a" };
        *s = period.chars().cycle().take(n).collect();
        *words = vec![s[..width].to_string(); count];
        if kind == "periodic" && random.chance(0.5) {
            words[count - 1] = "ba".chars().cycle().take(width).collect();
        }
        return;
    }
    let letters = "abcdefghijklmnopqrstuvwxyz";
    let alphabet = if kind == "many-different" { letters } else { random.pick(&["ab", "amz", letters]) };
    let variety = if kind == "many-different" { 4 * count } else { random.pick(&[2, 3, count]) };
    let vocabulary: Vec<String> = (0..variety).map(|_| random.word(width, alphabet)).collect();
    *words = (0..count).map(|_| random.pick(&vocabulary)).collect();
    s.clear();
    let mut order = words.clone();
    while s.len() < n {
        if random.chance(0.4) {
            let stray = 1 + random.below(width);
            *s += &random.word(stray, alphabet);
        }
        if random.chance(0.5) {
            random.shuffle(&mut order);
        }
        let mut chain = order.concat().into_bytes();
        let (first, second) = (random.below(chain.len()), random.below(chain.len()));
        match random.below(7) {
            0 => chain.swap(first, second),
            1 => chain[..width].copy_from_slice(random.pick(words).as_bytes()),
            2 => chain.truncate(first),
            _ => {}
        }
        s.extend(chain.into_iter().map(char::from));
    }
    s.truncate(n);
}
