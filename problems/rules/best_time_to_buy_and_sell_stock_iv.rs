/// With as many trades as climbs, the limit does not matter. These kinds keep `k` at or below that number.
fn generate(random: &mut Random, kind: &str, k: &mut i32, prices: &mut Vec<i32>) {
    match kind {
        "drifting" => {
            for day in 1..prices.len() {
                prices[day] = (prices[day - 1] + random.between(-9, 9)).clamp(0, 1000);
            }
        }
        "zigzag" => {
            for (day, price) in prices.iter_mut().enumerate() {
                let margin = random.between(0, 40);
                *price = if day % 2 == 0 { margin } else { 1000 - margin };
            }
        }
        "few-trades" => {}
        _ => return,
    }
    let climbs = prices.chunk_by(|a, b| a < b).filter(|run| run.len() > 1).count() as i32;
    let anywhere = random.between(0, climbs.min(100));
    *k = random.pick(&[anywhere, climbs - 1]).clamp(1, 100);
}
