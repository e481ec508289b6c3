/// Small moves give the long climbs and the flat stretches that random prices lack.
fn generate(random: &mut Random, kind: &str, prices: &mut Vec<i32>) {
    if kind == "drifting" {
        for day in 1..prices.len() {
            prices[day] = (prices[day - 1] + random.between(-2, 2)).clamp(0, 10_000);
        }
    }
}
