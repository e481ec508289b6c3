/// Hides some brackets of a balanced string behind stars, and often spoils a few symbols.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    if kind == "extremes" || kind == "constant" {
        return;
    }
    let stars = random.pick(&[0.0, 0.05, 0.2, 0.5]);
    let opening = random.pick(&[0.3, 0.5, 0.9]);
    let mut symbols = Vec::new();
    let mut depth = 0;
    for left in (1..=s.len() / 2 * 2).rev() {
        let opens = depth == 0 || (depth < left && random.chance(opening));
        depth = if opens { depth + 1 } else { depth - 1 };
        symbols.push(if random.chance(stars) {
            '*'
        } else if opens {
            '('
        } else {
            ')'
        });
    }
    if symbols.len() < s.len() {
        symbols.insert(random.below(s.len()), '*');
    }
    for _ in 0..random.below(4) {
        let anywhere = random.below(s.len());
        let place = random.pick(&[anywhere, anywhere, anywhere / 8, s.len() - 1 - anywhere / 8]);
        symbols[place] = if symbols[place] == '(' { ')' } else { '(' };
    }
    *s = symbols.into_iter().collect();
}
