/// Random text repeats a character early, so these kinds plant long stretches that do not.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let mut symbols: Vec<char> = (' '..='~').collect();
    random.shuffle(&mut symbols);
    let variety = if random.chance(0.5) { symbols.len() } else { 1 + random.below(symbols.len()) };
    let length = variety.min(s.len());
    if kind == "cycle" {
        *s = symbols[..length].iter().cycle().take(s.len()).collect();
    } else if kind == "long-stretch" {
        let last = s.len() - length;
        let anywhere = random.below(last + 1);
        let start = random.pick(&[0, anywhere, last]);
        s.replace_range(start..start + length, &String::from_iter(&symbols[..length]));
    }
}
