/// Gives the variables values that fit, one group at a time, and then tests every equation.
fn validate(equations: &[Vec<String>], values: &[f64], _queries: &[Vec<String>]) -> Result<(), String> {
    let mut known: HashMap<&str, f64> = HashMap::new();
    let mut waiting: Vec<(&Vec<String>, &f64)> = equations.iter().zip(values).collect();
    while !waiting.is_empty() {
        let linked = waiting.iter().position(|(pair, _)| pair.iter().any(|name| known.contains_key(name.as_str())));
        let (pair, value) = waiting.remove(linked.unwrap_or(0));
        let implied = known.get(pair[0].as_str()).map_or(1.0, |top| top / value);
        let bottom = *known.entry(&pair[1]).or_insert(implied);
        let top = *known.entry(&pair[0]).or_insert(bottom * value);
        if (top / bottom / value - 1.0).abs() > 1e-13 {
            return Err(format!("{} / {} cannot be {value}", pair[0], pair[1]));
        }
    }
    Ok(())
}

/// Takes the equations from hidden values, so that they agree, and asks mostly about their variables.
fn generate(
    random: &mut Random,
    kind: &str,
    equations: &mut Vec<Vec<String>>,
    values: &mut Vec<f64>,
    queries: &mut Vec<Vec<String>>,
) {
    let count = equations.len();
    let (alphabet, longest) = random.pick(&[("ab1", 4), ("abcdefghijklmnopqrstuvwxyz0123456789", 5)]);
    let mut names: Vec<String> = Vec::new();
    while names.len() < 2 * count + 2 {
        let length = 1 + random.below(longest);
        let name = random.word(length, alphabet);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let mut hidden: Vec<f64> = Vec::new();
    let mut pairs = Vec::new();
    while pairs.len() < count {
        if hidden.is_empty() || kind == "groups" && random.chance(0.3) {
            hidden.push(1.0);
        } else if ["cycles", "duplicates"].contains(&kind) && random.chance(0.4) {
            let pair = random.distinct(2, 0, hidden.len() as i32 - 1);
            pairs.push((pair[0] as usize, pair[1] as usize));
            continue;
        }
        let old =
            if ["chain", "groups", "extremes"].contains(&kind) { hidden.len() - 1 } else { random.below(hidden.len()) };
        // Powers of two are exact. In a large group, repeated rounding would fail Floyd-Warshall.
        let ratio = match kind {
            "extremes" => 16.0,
            _ if count > 10 => random.pick(&[0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0]),
            _ => f64::from(random.between(1, 200)) / 10.0,
        };
        pairs.push((hidden.len(), old));
        hidden.push(hidden[old] * ratio);
    }
    random.shuffle(&mut pairs);
    for (index, (mut top, mut bottom)) in pairs.into_iter().enumerate() {
        let ratio = hidden[top] / hidden[bottom];
        if ratio > 20.0 || ratio >= 0.05 && random.chance(0.5) {
            (top, bottom) = (bottom, top);
        }
        equations[index] = vec![names[top].clone(), names[bottom].clone()];
        values[index] = hidden[top] / hidden[bottom];
    }
    for name in queries.iter_mut().flatten() {
        *name = random.pick(&names[..=hidden.len()]);
    }
    if kind == "chain" {
        queries[0] = vec![names[0].clone(), names[hidden.len() - 1].clone()];
    }
}
