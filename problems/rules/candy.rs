/// Slopes in noise are short, and sorted noise has ties that break them. These kinds have long, strict ones.
fn generate(random: &mut Random, kind: &str, ratings: &mut Vec<i32>) {
    let n = ratings.len() as i32;
    let peak = match kind {
        "one-fall" => 0,
        "one-rise" => n - 1,
        "one-peak" => {
            let anywhere = random.between(0, n - 1);
            random.pick(&[n / 2, anywhere])
        }
        "slopes" => {
            let (mut rating, mut step) = (10_000, 1);
            for place in ratings.iter_mut() {
                if random.chance(1.0 / f64::from(n).sqrt()) {
                    step = random.pick(&[-1, -1, 0, 1, 1]);
                }
                rating = (rating + step).clamp(0, 20_000);
                *place = rating;
            }
            return;
        }
        _ => return,
    };
    *ratings = (0..n).map(|index| n - (index - peak).abs()).collect();
}
