const MOST_LETTERS: usize = 100_000;

fn validate(s: &str) -> Result<(), String> {
    let mut outer = Vec::new();
    let (mut length, mut count) = (0, 0);
    for (index, symbol) in s.bytes().enumerate() {
        match symbol {
            b'0'..=b'9' if count > 0 || symbol != b'0' => count = count * 10 + usize::from(symbol - b'0'),
            b'[' if count > 0 => {
                outer.push((length, count));
                (length, count) = (0, 0);
            }
            b']' if count == 0 && length > 0 => {
                let (before, times) = outer.pop().ok_or("a bracket closes that was never opened")?;
                length = before + times * length;
            }
            b'a'..=b'z' if count == 0 => length += 1,
            _ => return Err(format!("the {} at index {index} is out of place", char::from(symbol))),
        }
        if count > 300 {
            return Err("a count is above 300".into());
        }
        if length > MOST_LETTERS {
            return Err("the full text has more than 10^5 letters".into());
        }
    }
    if outer.is_empty() && count == 0 { Ok(()) } else { Err("the text ends inside a repeat".into()) }
}

/// Writes a part of exactly `room` characters. Its counts multiply to at most `repeats` along any nesting.
fn write_part(random: &mut Random, kind: &str, mut room: usize, repeats: usize) -> String {
    let mut text = String::new();
    while room > 0 {
        let most = match kind {
            "long-text" | "extremes" => 300,
            "nested" => 3,
            _ => random.pick(&[3, 3, 12, 120]),
        }
        .min(repeats);
        let count = if kind == "long-text" { most - random.below(most.div_ceil(4)) } else { 1 + random.below(most) };
        let count = if kind == "same-parts" { random.pick(&[1, 2, 2, 11, 12, 21, 112]).min(repeats) } else { count };
        let frame = count.to_string().len() + 2;
        if room > frame && random.chance(if kind == "nested" { 0.85 } else { 0.6 }) {
            let spare = room - frame;
            let inside = match kind {
                "nested" => spare - random.below(spare.min(2)),
                "same-parts" if random.chance(0.8) => 1,
                _ => 1 + random.below(spare),
            };
            text += &format!("{count}[{}]", write_part(random, kind, inside, repeats / count));
            room -= frame + inside;
        } else {
            text += &random.word(1, if kind == "same-parts" { "aaab" } else { "abcdefghijklmnopqrstuvwxyz" });
            room -= 1;
        }
    }
    text
}

/// Random characters are hardly ever well formed, so this writes the text afresh, mostly with room to nest.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    // Exactly 10^5 letters, which leaves a buffer of that size no room for a terminator.
    if kind == "longest-text" && s.len() == 30 {
        *s = format!("250[200[{}]]", random.word(2, "abcdefghijklmnopqrstuvwxyz"));
        return;
    }
    let room = s.len() + random.below(31 - s.len());
    let repeats = if kind == "long-text" { MOST_LETTERS / 2 } else { MOST_LETTERS / room };
    *s = write_part(random, kind, room, repeats);
}
