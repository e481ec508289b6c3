/// Small values and a larger target give many combinations.
fn generate(random: &mut Random, kind: &str, candidates: &mut Vec<i32>, target: &mut i32) {
    if kind == "extremes" {
        return;
    }
    let greatest = random.pick(&[4, 10, 30]);
    for value in candidates.iter_mut() {
        *value = (*value - 1) % greatest + 1;
    }
    *target = if candidates.len() > 20 {
        random.between(20, 30)
    } else {
        random.between(1, candidates.iter().sum::<i32>().min(30))
    };
}
