/// Lays out runs with small gaps and a few repeats, or a single run.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    if n == 0 || matches!(kind, "duplicates" | "constant" | "extremes" | "scattered") {
        return;
    }
    nums[0] = nums[0].min(1_000_000_000 - n as i32 + 1);
    let usual_length = 2 + random.below(n.isqrt() * 2);
    for index in 1..n {
        let step = if kind == "one-run" {
            1
        } else if random.below(usual_length) == 0 {
            random.between(2, 4)
        } else {
            i32::from(random.chance(0.85))
        };
        nums[index] = (nums[index - 1] + step).min(1_000_000_000);
    }
    helpers::sort_or_shuffle(random, kind, nums);
}
