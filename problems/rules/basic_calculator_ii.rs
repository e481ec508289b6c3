/// Checks the grammar. Bounding what is added and what is subtracted keeps every order of adding in 32 bits.
fn validate(s: &str) -> Result<(), String> {
    let operators = std::iter::once("+").chain(s.matches(['+', '-', '*', '/']));
    let mut terms: Vec<(&str, i32)> = Vec::new();
    for (operator, text) in operators.zip(s.split(['+', '-', '*', '/']).map(str::trim)) {
        let number = text.parse::<i32>().ok().filter(|number| number.to_string() == text);
        let number = number.ok_or("every operand must be one 32-bit number with no leading zero")?;
        match (operator, terms.last_mut()) {
            ("*", Some((_, term))) => *term = term.checked_mul(number).ok_or("a product overflows 32 bits")?,
            ("/", Some((_, term))) => *term = term.checked_div(number).ok_or("a divisor is zero")?,
            _ => terms.push((operator, number)),
        }
    }
    for sign in ["+", "-"] {
        let sum = terms.iter().filter(|term| term.0 == sign).try_fold(0, |sum: i32, term| sum.checked_add(term.1));
        sum.ok_or("some order of adding the terms overflows 32 bits")?;
    }
    Ok(())
}

/// Evaluates as it writes, so as to choose only numbers that keep the expression legal.
fn generate(random: &mut Random, kind: &str, s: &mut String) {
    let n = s.len();
    let operators: &[char] = match kind {
        "sums" | "most-terms" => &['+', '-'],
        "products" => &['*', '/'],
        _ => &['+', '-', '*', '/'],
    };
    let spacing = match kind {
        "spaced" => 0.7,
        "most-terms" => 0.0,
        _ => random.pick(&[0.0, 0.0, 0.2]),
    };
    let most = match kind {
        "extremes" => i32::MAX,
        "most-terms" => 9,
        _ => random.pick(&[9, 9, 120, 5000]),
    };
    let (mut budget, mut term, mut operator) = (i32::MAX, 0, '+');
    s.clear();
    loop {
        while s.len() + 1 < n && random.chance(spacing) {
            s.push(' ');
        }
        if matches!(operator, '+' | '-') {
            budget -= term;
        }
        // A long sum shares the budget out, so that its last terms are not all zero.
        let share = if kind == "products" { budget } else { budget / (1 + (n - s.len()) as i32 / 16) };
        let fits = 10i64.pow((n - s.len()).min(10) as u32) - 1;
        let (low, high) = match operator {
            '*' => (i32::from(kind == "products"), (share / term.max(1)).max(1)),
            '/' => (1, if kind == "products" || random.chance(0.8) { term.max(1) } else { most }),
            _ => (i32::from(kind == "products"), share),
        };
        let number = random.between(low, i64::from(high.min(most)).min(fits) as i32);
        term = match operator {
            '*' => term * number,
            '/' => term / number,
            _ => number,
        };
        *s += &number.to_string();
        while s.len() < n && random.chance(spacing) {
            s.push(' ');
        }
        if s.len() + 2 > n {
            break;
        }
        operator = random.pick(operators);
        s.push(operator);
    }
    *s += &" ".repeat(n - s.len());
}
