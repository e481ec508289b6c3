/// Takes p from a stretch of s, so that there are anagrams, and sometimes spoils it in a way that is easy to miss.
fn generate(random: &mut Random, kind: &str, s: &mut String, p: &mut String) {
    if kind == "extremes" {
        return;
    }
    let n = s.len();
    let most = random.pick(&[n.isqrt(), n]);
    let length = if kind == "half" { n.div_ceil(2) } else { 1 + random.below(most) };
    if kind == "periodic" {
        *s = s[..length].chars().cycle().take(n).collect();
    }
    if kind == "same-fingerprint"
        && let Some(pair) = helpers::colliding_multisets(random, 26, n / 2)
    {
        let [real, fake] =
            pair.map(|items| items.into_iter().map(|item| char::from(b'a' + item as u8)).collect::<String>());
        if !real.is_empty() {
            s.replace_range(..fake.len(), &fake);
            s.replace_range(n - real.len().., &real);
            *p = real;
            return;
        }
    }
    let anywhere = random.below(n - length + 1);
    let start = random.pick(&[0, anywhere, n - length]);
    let mut letters: Vec<char> = s[start..start + length].chars().collect();
    random.shuffle(&mut letters);
    if random.chance(0.2) {
        letters[0] = random.pick(&letters);
    }
    *p = letters.into_iter().collect();
}
