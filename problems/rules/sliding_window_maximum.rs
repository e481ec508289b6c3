/// Picks windows of every scale. In a walk, the maximum changes often even when they are wide.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let n = nums.len() as i32;
    if kind == "walk" {
        for index in 1..nums.len() {
            nums[index] = (nums[index - 1] + random.between(-5, 5)).clamp(-10_000, 10_000);
        }
    }
    *k = match kind {
        "extremes" => *k,
        "descending" => (n + 1) / 2,
        _ => {
            let most = random.pick(&[4, n.isqrt(), n]);
            random.between(1, most.min(n))
        }
    };
}
