/// Checks the grammar. Bounding what is added and what is subtracted keeps every order of evaluation in 32 bits.
fn validate(s: &str) -> Result<(), String> {
    let mut bracket_signs = vec![1];
    let (mut sign, mut previous) = (1, '(');
    let (mut added, mut subtracted) = (0, 0);
    let mut rest = s.trim_start();
    while let Some(symbol) = rest.chars().next() {
        let after_value = previous == ')' || previous.is_ascii_digit();
        let length = rest.bytes().take_while(u8::is_ascii_digit).count().max(1);
        let outer = bracket_signs[bracket_signs.len() - 1];
        match symbol {
            '+' if after_value => sign = outer,
            '-' if after_value || previous == '(' => sign = -outer,
            '(' if !after_value => bracket_signs.push(sign),
            ')' if after_value && bracket_signs.len() > 1 => drop(bracket_signs.pop()),
            '0'..='9' if !after_value && (symbol != '0' || length == 1) => {
                let number: i32 = rest[..length].parse().map_err(|_| "a number does not fit in 32 bits")?;
                let sum = if sign > 0 { &mut added } else { &mut subtracted };
                *sum = number.checked_add(*sum).ok_or("some order of adding the terms overflows 32 bits")?;
            }
            _ => return Err(format!("the {symbol} at index {} is out of place", s.len() - rest.len())),
        }
        previous = symbol;
        rest = rest[length..].trim_start();
    }
    if bracket_signs.len() == 1 && (previous == ')' || previous.is_ascii_digit()) {
        Ok(())
    } else {
        Err("the expression is unfinished".into())
    }
}

/// Writes a valid expression of the draft's length, term by term.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let n = s.len();
    let (opening, closing) = match kind {
        "flat" => (0.0, 0.0),
        "deep-right" => (0.7, 0.0),
        "deep-left" => (0.0, 0.9),
        _ => (0.4, random.pick(&[0.3, 0.5])),
    };
    let spacing = if kind == "spaced" { 0.7 } else { random.pick(&[0.0, 0.2]) };
    let mut depth = if kind == "deep-left" { n / 5 } else { 0 };
    // One term is a number that solutions push to stand for a bracket or an operator.
    let mut marker =
        (kind == "marker").then(|| random.pick(&[i32::MAX, i32::MAX - 1, 1_000_000_000, 1_000_000_007, 0x3f3f_3f3f]));
    let mut budget = i32::MAX - marker.unwrap_or(0);
    let most = random.pick(&[9, 9, 120, i32::MAX / n as i32]);
    *s = "(".repeat(depth);
    let write = |random: &mut Random, s: &mut String, token: &str, spare: usize| {
        s.push_str(token);
        while s.len() + spare < n && random.chance(spacing) {
            s.push(' ');
        }
    };
    write(random, s, "", depth + 4);
    let mut at_start = true;
    loop {
        let (opening, closing) = match kind {
            "deep-middle" if s.len() < n / 2 => (0.6, 0.0),
            "deep-middle" => (0.0, 0.6),
            _ => (opening, closing),
        };
        while s.len() + depth + 3 <= n {
            if at_start && random.chance(0.25) {
                write(random, s, "-", depth + 3);
                at_start = false;
            } else if random.chance(opening) {
                depth += 1;
                write(random, s, "(", depth + 1);
                at_start = true;
            } else {
                break;
            }
        }
        let huge = kind == "extremes" && random.chance(0.3);
        let mut number = random.between(0, if huge { budget } else { most.min(budget) }).to_string();
        number.truncate(n - s.len() - depth);
        match marker.take_if(|_| depth > 0 && s.len() + depth + 10 <= n && random.chance(0.5)) {
            Some(marker) => number = marker.to_string(),
            None => budget -= number.parse::<i32>().unwrap(),
        }
        write(random, s, &number, depth);
        while depth > 0 && random.chance(if kind == "deep-left" && s.ends_with(')') { 0.2 } else { closing }) {
            depth -= 1;
            write(random, s, ")", depth);
        }
        if s.len() + depth + 2 > n {
            break;
        }
        let operator = random.pick(&["+", "-"]);
        write(random, s, operator, depth + 1);
        at_start = false;
    }
    *s += &")".repeat(depth);
    *s += &" ".repeat(n - s.len());
}
