/// The odds of an index show only where there are many picks for each.
fn generate(random: &mut Random, kind: &str, calls: &mut [Call]) {
    let Call::New(weights) = &mut calls[0] else { return };
    match kind {
        "two-light" => *weights = vec![1, random.between(1, 2)],
        "few-light" => *weights = (0..random.between(3, 5)).map(|_| random.between(1, 3)).collect(),
        "few-heavy" => weights.truncate(6),
        "one-heavy" => {
            weights.fill(1);
            let index = random.below(weights.len());
            weights[index] = weights.len() as i32;
        }
        _ => {}
    }
}

fn check(calls: &[Call], _expected: &[i32], actual: &[i32]) -> Result<(), String> {
    let Call::New(weights) = &calls[0] else { return Ok(()) };
    let odds: Vec<(i32, f64)> = (0..).zip(weights.iter().map(|&weight| f64::from(weight))).collect();
    helpers::check_draws(&odds, actual)
}
