fn validate(s: &str) -> Result<(), String> {
    let left =
        s.bytes().try_fold(0usize, |letters, key| if key == b'*' { letters.checked_sub(1) } else { Some(letters + 1) });
    left.map(drop).ok_or("a star has no letter to remove".into())
}

/// Places many stars, singly or in long runs, and only where a letter is left to remove.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let n = s.len();
    let share = random.pick(&[0.25, 0.45, 0.5]);
    let mut letters = 0;
    let mut text = String::new();
    for (index, key) in s.chars().enumerate() {
        let star = match kind {
            "stars-last" => index > n / 2,
            "alternating" => index > n / 3 && index % 2 == 1,
            "all-removed" => letters >= n - index || random.chance(0.3),
            "mixed" | "random" => random.chance(share),
            _ => key == '*',
        };
        if star && letters > 0 {
            text.push('*');
            letters -= 1;
        } else {
            text.push(if key == '*' { char::from(b'a' + random.below(26) as u8) } else { key });
            letters += 1;
        }
    }
    *s = text;
}
