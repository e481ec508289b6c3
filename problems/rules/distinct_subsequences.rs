fn answer_fits(s: &[u8], t: &[u8]) -> bool {
    let mut ways = vec![0_u32; t.len() + 1];
    ways[0] = 1;
    for letter in s {
        for (index, wanted) in t.iter().enumerate().rev() {
            if letter == wanted {
                ways[index + 1] = ways[index + 1].saturating_add(ways[index]);
            }
        }
    }
    i32::try_from(ways[t.len()]).is_ok()
}

fn validate(s: &str, t: &str) -> Result<(), String> {
    if answer_fits(s.as_bytes(), t.as_bytes()) { Ok(()) } else { Err("the answer does not fit in 32 bits".into()) }
}

/// Takes `t` from `s`, and halves the number of letters kept, or of those left out, until the answer fits.
fn generate(random: &mut Random, kind: &str, s: &mut String, t: &mut String) {
    if kind == "extremes" {
        return;
    }
    if kind == "far-apart" && s.len() >= 200 {
        (*s, *t) = copies_far_apart(random, s.len());
        return;
    }
    if kind == "random" && random.chance(0.5) {
        *s = random.word(s.len(), "aAzZ");
    }
    let places = random.distinct(s.len(), 0, s.len() as i32 - 1);
    let mut count = random.below(s.len());
    let keeps_few = random.chance(0.5);
    if s.len() < 20 && random.chance(0.15) {
        return;
    }
    loop {
        let kept = if keeps_few { count + 1 } else { s.len() - count };
        let mut chosen = places[..kept].to_vec();
        chosen.sort_unstable();
        *t = chosen.into_iter().map(|place| char::from(s.as_bytes()[place as usize])).collect();
        if answer_fits(s.as_bytes(), t.as_bytes()) {
            return;
        }
        count /= 2;
    }
}

/// `s` starts with `t` and ends with `t` in doubled letters. A search then reaches both (12, 11) and (121, 1), whose
/// counts differ, and a careless key confuses the two.
fn copies_far_apart(random: &mut Random, length: usize) -> (String, String) {
    let count = 13 + random.below(8);
    let t: String = random.distinct(count, 0, 25).into_iter().map(|letter| char::from(b'a' + letter as u8)).collect();
    let filler = random.word(length - 3 * count, "ABYZ");
    let doubled: String = t.chars().flat_map(|letter| [letter; 2]).collect();
    (format!("{t}{filler}{doubled}"), t)
}
