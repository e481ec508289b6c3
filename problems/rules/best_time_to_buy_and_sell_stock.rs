/// Long random lists always hold the greatest profit; a walk and a noisy fall do not.
fn generate(random: &mut Random, kind: &str, prices: &mut Vec<i32>) {
    let n = prices.len();
    for day in 0..n {
        let price = match kind {
            "walk" if day > 0 => prices[day - 1] + random.between(-9, 9),
            "noisy-fall" => (10_000 - 10_000 * day / n) as i32 - random.between(0, 10_000 / n.isqrt() as i32),
            _ => prices[day],
        };
        prices[day] = price.clamp(0, 10_000);
    }
}
