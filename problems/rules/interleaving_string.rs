/// Weaves the two strings, and often swaps, changes, drops or adds a letter.
fn generate(random: &mut Random, kind: &str, s1: &mut String, s2: &mut String, s3: &mut String) {
    if kind == "long-runs" && s1.len().min(s2.len()) > 12 {
        *s3 = weave_long_runs(random, s1, s2);
        if random.chance(0.5) {
            std::mem::swap(s1, s2);
        }
        return;
    }
    if kind == "random" {
        let alphabet = random.pick(&["ab", "aaz", "abc"]);
        *s1 = random.word(s1.len(), alphabet);
        *s2 = random.word(s2.len(), alphabet);
    }
    let mut turns = [vec![0; s1.len()], vec![1; s2.len()]].concat();
    random.shuffle(&mut turns);
    let mut sources = [s1.chars(), s2.chars()];
    let mut woven: Vec<char> = turns.into_iter().filter_map(|turn: usize| sources[turn].next()).collect();
    if let Some(last) = woven.len().checked_sub(1) {
        let place = random.below(last + 1);
        let other = random.below(last + 1);
        match random.below(12) {
            0..=3 => woven.swap(place, other),
            4 | 5 => woven[random.pick(&[0, place, last])] = random.pick(&['a', 'b', 'z']),
            6 => woven.truncate(last),
            7 => woven.push(woven[place]),
            _ => {}
        }
    }
    *s3 = woven.into_iter().collect();
}

/// Starts both strings with a run of one letter, and weaves them so that s2's run must end just after s1's begins.
/// A search meets dead ends such as (11, 2) before it needs (1, 12), and a careless key confuses the two.
fn weave_long_runs(random: &mut Random, s1: &mut String, s2: &mut String) -> String {
    let run = 11 + random.below(s2.len() - 12);
    *s1 = "a".repeat(s1.len());
    s2.replace_range(..=run, &("a".repeat(run) + "b"));
    let early = 1 + random.below(2);
    [&s1[..early], s2, &s1[early..]].concat()
}
