fn validate(a: i32, b: i32, c: i32) -> Result<(), String> {
    if a + b + c > 0 { Ok(()) } else { Err("there must be at least one letter".into()) }
}

/// Accepts any legal string that is as long as the reference's.
fn check(a: i32, b: i32, c: i32, expected: &str, actual: &str) -> Result<(), String> {
    if let Some(other) = actual.chars().find(|letter| !('a'..='c').contains(letter)) {
        return Err(format!("{other:?} is not one of the three letters"));
    }
    for (letter, most) in [("a", a), ("b", b), ("c", c)] {
        let used = actual.matches(letter).count();
        if used > most as usize {
            return Err(format!("it uses {used} of the letter {letter}, but the limit is {most}"));
        }
        if actual.contains(&letter.repeat(3)) {
            return Err(format!("it has {letter} three times in a row"));
        }
    }
    if actual.len() != expected.len() {
        return Err(format!("its length is {}, but the longest has length {}", actual.len(), expected.len()));
    }
    Ok(())
}

/// Spreads the counts over their range, or gives one letter about as many copies as the others can separate.
fn generate(random: &mut Random, kind: &str, a: &mut i32, b: &mut i32, c: &mut i32) {
    let mut counts = [*a, *b, *c];
    if kind == "any" {
        counts.fill_with(|| random.between(0, 100));
    } else if kind == "near-the-limit" {
        let others = random.between(0, 49);
        let second = random.between(0, others);
        counts = [(2 * others + 2 + random.between(-2, 2)).min(100), second, others - second];
        random.shuffle(&mut counts);
    }
    [*a, *b, *c] = counts;
}
