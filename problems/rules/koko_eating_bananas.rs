/// Mostly sets h to just the hours that some speed needs, or to one off.
fn generate(random: &mut Random, kind: &str, piles: &mut Vec<i32>, h: &mut i32) {
    let n = piles.len() as i64;
    let largest = piles.iter().copied().max().unwrap_or(1);
    let most = random.pick(&[largest, largest.isqrt(), largest / 8]);
    let speed = random.between(1, most);
    let hours: i64 = piles.iter().map(|&pile| i64::from((pile - 1) / speed + 1)).sum();
    if kind == "tight" {
        *h = (n + random.between_long(0, 2)) as i32;
    } else if kind != "extremes" {
        *h = (hours + random.between_long(-1, 1)).clamp(n, 1_000_000_000) as i32;
    }
}
