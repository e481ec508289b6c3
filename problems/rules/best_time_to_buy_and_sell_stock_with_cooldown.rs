fn generate(random: &mut Random, kind: &str, prices: &mut Vec<i32>) {
    if kind == "best-case" {
        for (day, price) in prices.iter_mut().enumerate() {
            *price = if day % 3 == 1 { 1000 } else { 0 };
        }
    }
    if kind == "drifting" {
        for day in 1..prices.len() {
            prices[day] = (prices[day - 1] + random.between(-5, 5)).clamp(0, 1000);
        }
    }
}
