/// Makes carries that travel the whole way, and numbers of very different lengths.
fn generate(random: &mut Random, kind: &str, a: &mut String, b: &mut String) {
    match kind {
        "long-carry" if a.len() > 2 => {
            let flipped: String = a[1..a.len() - 1].chars().map(|digit| if digit == '0' { '1' } else { '0' }).collect();
            *b = format!("{}1", flipped.trim_start_matches('0'));
            a.replace_range(a.len() - 1.., "1");
        }
        "uneven" => b.truncate(1 + random.below(3)),
        "all-ones" => {
            *a = "1".repeat(a.len());
            *b = "1".repeat(1 + random.below(b.len()));
        }
        _ => {}
    }
    if random.chance(0.5) {
        std::mem::swap(a, b);
    }
}
