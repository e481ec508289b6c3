/// Mostly makes s1 a shuffled stretch of s2, half the time with one letter changed.
fn generate(random: &mut Random, kind: &str, s1: &mut String, s2: &mut String) {
    if kind != "whole" && random.chance(0.15) {
        return;
    }
    let n = s2.len();
    let most = random.pick(&[2 * n.isqrt(), n]).min(n);
    let length = if kind == "whole" { n } else { 1 + random.below(most).max(random.below(most)) };
    let anywhere = random.below(n - length + 1);
    let start = random.pick(&[0, anywhere, anywhere, n - length]);
    let mut letters: Vec<char> = s2[start..start + length].chars().collect();
    random.shuffle(&mut letters);
    if random.chance(0.55) {
        let other = char::from(b'a' + random.below(26) as u8);
        let present = random.pick(&letters);
        letters[0] = random.pick(&['a', 'z', other, present]);
    }
    random.shuffle(&mut letters);
    *s1 = letters.into_iter().collect();
}
