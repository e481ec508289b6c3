/// With a random number of days the answer stays near the heaviest package, so most inputs get far fewer.
fn generate(random: &mut Random, kind: &str, weights: &mut Vec<i32>, days: &mut i32) {
    let n = weights.len() as i32;
    if kind == "one-heavy" {
        weights.iter_mut().for_each(|weight| *weight = random.between(1, 3));
        weights[random.below(n as usize)] = random.between(4, 500);
    } else if kind != "extremes" {
        let most = if kind == "few-days" { n.min(3) } else { random.pick(&[n.isqrt(), (n + 1) / 2, n]) };
        *days = random.between(1, most);
    }
}
