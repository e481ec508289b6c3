/// In noise about half of the counts are odd. These kinds have none, one or two that are.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let mut letters = s.clone().into_bytes();
    let single = random.pick(&letters);
    let singles = match kind {
        "all-even" => vec![],
        "one-odd" => vec![single],
        "two-odd" => vec![single, random.pick(&letters)],
        "two-cases" => vec![single.to_ascii_lowercase(), single.to_ascii_uppercase()],
        _ => return,
    };
    if letters.len() < 2 {
        return;
    }
    letters.truncate((letters.len() - singles.len()) / 2);
    letters.extend_from_within(..);
    letters.extend(singles);
    random.shuffle(&mut letters);
    *s = letters.into_iter().map(char::from).collect();
}
