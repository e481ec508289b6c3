/// Builds a nested string, and half the time spoils it in one place.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    if kind == "constant" || s.len() < 2 {
        return;
    }
    let length = s.len() / 2 * 2;
    let eagerness = if kind == "ascending" { 1.0 } else { random.pick(&[0.1, 0.5, 0.5, 0.8]) };
    let mut text = Vec::new();
    let mut awaited = Vec::new();
    while text.len() < length {
        let has_room = text.len() + awaited.len() < length;
        if awaited.is_empty() || (has_room && random.chance(eagerness)) {
            let (open, close) = random.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
            text.push(open);
            awaited.push(close);
        } else {
            text.extend(awaited.pop());
        }
    }
    if kind != "ascending" && kind != "duplicates" {
        let anywhere = random.below(length);
        let place = random.pick(&[0, length - 1, anywhere, anywhere]);
        match random.below(5) {
            0 => {
                text.remove(place);
            }
            1 | 2 => text[place] = random.pick(&['(', ')', '[', ']', '{', '}']),
            3 => text.swap(place, (place + 1) % length),
            _ => {}
        }
    }
    *s = text.into_iter().collect();
}
