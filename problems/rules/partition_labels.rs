/// Long random text is one piece. Drawing from a window that moves through the alphabet gives many.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    if matches!(kind, "constant" | "duplicates" | "ascending") {
        return;
    }
    let n = s.len();
    let mut alphabet: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut alphabet);
    let used = 1 + random.below(n.min(26)).max(random.below(n.min(26)));
    let overlap = random.pick(&[0.5, 1.5, 3.0]);
    let stray = (overlap * used as f64 / n as f64).min(0.5);
    *s = (0..n)
        .map(|index| {
            let back = if random.chance(stray) { 1 + random.below(2) } else { 0 };
            alphabet[(index * used / n).saturating_sub(back)]
        })
        .collect();
}
