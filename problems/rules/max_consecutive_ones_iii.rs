/// A random k often covers every zero. This mostly keeps it below their number, and varies how they are spread.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let rare = 1.0 / (nums.len() as f64).sqrt();
    let mut current = random.between(0, 1);
    for value in nums.iter_mut() {
        match kind {
            "few-zeros" => *value = i32::from(!random.chance(rare)),
            "long-runs" => {
                current ^= i32::from(random.chance(rare));
                *value = current;
            }
            _ => {}
        }
    }
    let zeros = nums.iter().filter(|&&value| value == 0).count() as i32;
    if kind == "exact-budget" {
        *k = (zeros - random.between(0, 1)).max(0);
    } else if kind != "extremes" {
        let most = random.pick(&[zeros.isqrt(), zeros]);
        *k = random.between(0, most);
    }
}
