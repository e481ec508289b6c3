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
    if let Some(index) = actual.iter().find(|&&index| !(0..weights.len() as i32).contains(&index)) {
        return Err(format!("{index} is not an index of w"));
    }
    let counted = actual.len().min(most_counted_picks(weights));
    helpers::check_draws(&odds, &actual[..counted])
}

/// LeetCode accepts `rand() % total`, which favours low points once the total nears the 2^31 values of `rand`.
/// Over this many picks, that moves no count by more than about two standard deviations.
/// The limit is above 10^4 for totals up to 8 * 10^7, and is 73 for the greatest.
fn most_counted_picks(weights: &[i32]) -> usize {
    let total: f64 = weights.iter().map(|&weight| f64::from(weight)).sum();
    (4.0 * 2f64.powi(31) / total).powi(2) as usize
}
