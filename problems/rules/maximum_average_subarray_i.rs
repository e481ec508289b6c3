/// Adds long lists with a negative answer, and huge sums that cancel and so show any loss of precision.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let n = nums.len();
    match kind {
        "negative" => nums.iter_mut().for_each(|value| *value = -value.abs()),
        "half" => *k = n.div_ceil(2) as i32,
        "deep-then-level" => {
            *k = n.div_ceil(3) as i32;
            for (index, value) in nums.iter_mut().enumerate() {
                *value = if index < n / 2 { random.between(-10_000, -9_000) } else { random.between(0, 3) };
            }
        }
        _ => {}
    }
}
