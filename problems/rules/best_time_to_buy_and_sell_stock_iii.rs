/// Random prices soon touch both ends of their range, which makes the answer plain. These kinds have trends with dips
/// in them, so that the best trades are long and must be chosen with care.
fn generate(random: &mut Random, kind: &str, prices: &mut Vec<i32>) {
    let days = prices.len() as i32;
    if kind == "drifting" {
        let step = random.pick(&[3, 200]);
        for day in 1..prices.len() {
            prices[day] = (prices[day - 1] + random.between(-step, step)).clamp(0, 100_000);
        }
    } else if kind == "rising-zigzag" {
        for (day, price) in (0..).zip(prices) {
            *price = day * 9 / 10 + day % 2 * random.between(1, 9 + days / 20);
        }
    }
}
