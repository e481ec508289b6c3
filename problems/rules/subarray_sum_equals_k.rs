/// Takes `k` from a real stretch, since a random one is hardly ever met, and makes prefix sums repeat or grow large.
/// A high plateau does both: the sums go nearly as far from 0 as they can, and then wander by small steps.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let sign = random.pick(&[-1, 1]);
    match kind {
        "tiny-values" => nums.fill_with(|| random.between(-2, 2)),
        "one-sign" => nums.fill_with(|| sign * random.between(998, 1000)),
        "mostly-zero" => nums.fill_with(|| if random.chance(0.9) { 0 } else { random.between(-1, 1) }),
        "high-plateau" => {
            let climb = nums.len() - nums.len().div_ceil(50);
            nums[..climb].fill(sign * 1000);
            nums[climb..].fill_with(|| random.between(-2, 2));
            *k = random.pick(&nums[climb..]);
            return;
        }
        _ => {}
    }
    if kind == "extremes" && random.chance(0.5) {
        return;
    }
    let start = random.below(nums.len());
    let end = start + random.below(nums.len() - start);
    *k = nums[start..=end].iter().sum::<i32>().clamp(-10_000_000, 10_000_000);
}
