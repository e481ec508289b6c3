/// Aims the target at an item or just beside one, and may stretch that item into a long run.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    if nums.is_empty() {
        return;
    }
    let index = match kind {
        "first" => 0,
        "last" => nums.len() - 1,
        _ => random.below(nums.len()),
    };
    let value = nums[index];
    if kind == "long-run" {
        let (start, end) = (random.below(index / 2 + 1), nums.len() - random.below((nums.len() - index).div_ceil(2)));
        nums[start..end].fill(value);
        *target = value;
    } else if random.chance(0.9) {
        *target = (value + random.pick(&[0, 0, 0, 0, -1, 1])).clamp(-1_000_000_000, 1_000_000_000);
    }
}
