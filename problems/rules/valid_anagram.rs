/// Makes t a shuffle of s, and then about half the time a near miss.
fn generate(random: &mut Random, kind: &str, s: &mut String, t: &mut String) {
    let n = s.len();
    if kind == "off-by-256" && n >= 256 {
        *t = s.clone();
        s.replace_range(..256, &"a".repeat(256));
        t.replace_range(..256, &"z".repeat(256));
        return;
    }
    let mut letters: Vec<char> = s.chars().collect();
    random.shuffle(&mut letters);
    let other = char::from(b'a' + random.below(26) as u8);
    let present = random.pick(&letters);
    let other = random.pick(&['a', 'z', other, present]);
    match random.below(10) {
        0..=2 => letters[random.pick(&[0, n / 2, n - 1])] = other,
        3 if n > 1 => letters.truncate(n - 1),
        4 if n < 50_000 => letters.push(other),
        5 => return,
        _ => {}
    }
    *t = letters.into_iter().collect();
}
