const OPERATORS: [&str; 4] = ["+", "-", "*", "/"];

fn apply(operator: &str, left: i32, right: i32) -> Option<i32> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        _ => left.checked_div(right),
    }
}

fn validate(tokens: &[String]) -> Result<(), String> {
    let mut stack = Vec::new();
    for token in tokens {
        let value = if OPERATORS.contains(&token.as_str()) {
            let (right, left) = stack.pop().zip(stack.pop()).ok_or_else(|| format!("{token} lacks an operand"))?;
            apply(token, left, right).ok_or_else(|| format!("{left} {token} {right} has no 32-bit value"))?
        } else {
            match token.parse::<i32>() {
                Ok(number @ -200..=200) if number.to_string() == *token => number,
                _ => return Err(format!("{token:?} is neither an operator nor an integer from -200 to 200")),
            }
        };
        stack.push(value);
    }
    if stack.len() == 1 { Ok(()) } else { Err("the expression must leave exactly one value".into()) }
}

/// Evaluates as it writes, so as to choose only operators that are legal.
fn generate(random: &mut Random, kind: &str, tokens: &mut Vec<String>) {
    let mut numbers = tokens.len().div_ceil(2);
    let eagerness = match kind {
        "ascending" => 0.0,
        "descending" => 1.0,
        _ => 0.5,
    };
    let reach = random.pick(&[9, 200]);
    let mut stack = Vec::new();
    tokens.clear();
    while numbers > 0 || stack.len() > 1 {
        if numbers > 0 && (stack.len() < 2 || random.chance(eagerness)) {
            let number =
                if kind == "extremes" { random.pick(&[-200, -1, 0, 1, 200]) } else { random.between(-reach, reach) };
            tokens.push(number.to_string());
            stack.push(number);
            numbers -= 1;
        } else if let Some((right, left)) = stack.pop().zip(stack.pop()) {
            let mut legal = Vec::new();
            for operator in OPERATORS {
                if let Some(value) = apply(operator, left, right) {
                    legal.push((operator, value));
                }
            }
            let (operator, value) = random.pick(&legal);
            tokens.push(operator.into());
            stack.push(value);
        }
    }
}
