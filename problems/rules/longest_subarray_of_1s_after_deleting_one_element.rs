/// Makes long runs of ones, with gaps of one zero, which can be bridged, and of two, which cannot.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let gaps = match kind {
        "long-runs" => nums.len().isqrt(),
        "few-zeros" => 1 + random.below(3),
        _ => return,
    };
    nums.fill(1);
    for _ in 0..gaps {
        let start = random.below(nums.len());
        let end = nums.len().min(start + random.pick(&[1, 1, 2]));
        nums[start..end].fill(0);
    }
}
