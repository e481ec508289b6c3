/// Builds balanced text of every depth, whole or broken by a few strays. An unclosed run defeats a scan from each start.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let (length, half) = (s.len(), s.len() / 2);
    match kind {
        "deep" => *s = "(".repeat(length - half) + &")".repeat(half),
        "pairs" => *s = "()".repeat(half) + &")".repeat(length % 2),
        "never-closed" => *s = "(".repeat(length - length / 20) + &random.word(length / 20, "()"),
        "balanced" | "few-strays" => {
            s.clear();
            let mut depth = 0;
            for left in (1..=length).rev() {
                if depth == 0 || (depth + 1 < left && random.chance(0.5)) {
                    s.push('(');
                    depth += 1;
                } else {
                    s.push(')');
                    depth -= 1;
                }
            }
            if kind == "few-strays" && length > 0 {
                for _ in 0..1 + random.below(3) {
                    let place = random.below(length);
                    s.replace_range(place..=place, &random.word(1, "()"));
                }
            }
        }
        _ => {}
    }
}
