/// Brings the coins down to the scale of the amount. A common factor makes many amounts unpayable.
fn generate(random: &mut Random, kind: &str, coins: &mut Vec<i32>, amount: &mut i32) {
    if kind == "extremes" {
        return;
    }
    if kind == "descending" || *amount == 0 {
        *amount = random.between(0, coins.len().pow(4).min(10_000) as i32);
    }
    if kind == "small-coins" {
        *amount = random.between(*amount, (coins.len() as i32).pow(4).min(10_000));
    }
    let count = coins.len();
    // Coins never repeat, so the kinds that would repeat them are free for this too.
    if ["large-coins", "duplicates", "constant"].contains(&kind) {
        // With no small coin to fill a gap, few choices add up.
        *amount = random.between(100, 400);
        *coins = random.distinct(count, 10, 100);
        return;
    }
    let factor = random.pick(&[1, 1, 1, 2, 3]);
    let share = if kind == "small-coins" { 200 } else { random.pick(&[1, 3, 20]) };
    let greatest = (*amount / share / factor).max(count as i32 + 3);
    *coins = random.distinct(count, 1, greatest).into_iter().map(|coin| coin * factor).collect();
}
