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
