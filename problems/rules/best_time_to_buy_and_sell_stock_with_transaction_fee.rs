/// A random fee often forbids every trade. These kinds bring it near the size of the moves, or make the greatest answer.
fn generate(random: &mut Random, kind: &str, prices: &mut Vec<i32>, fee: &mut i32) {
    match kind {
        "drifting" => {
            let step = random.pick(&[3, 500]);
            for day in 1..prices.len() {
                prices[day] = (prices[day - 1] + random.between(-step, step)).clamp(1, 49_999);
            }
            *fee = random.between(1, step);
        }
        "small-fee" => *fee = random.between(0, prices.iter().max().unwrap_or(&0) / 3),
        "best-case" => {
            for (day, price) in prices.iter_mut().enumerate() {
                *price = if day % 2 == 0 { 1 } else { 49_999 };
            }
            *fee = random.between(0, 3);
        }
        _ => {}
    }
}
