/// Aims the target at an item or just beside one, which may be at either end.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    let near = match kind {
        "first" => nums[0],
        "last" => nums[nums.len() - 1],
        _ => random.pick(nums),
    };
    if random.chance(0.9) {
        *target = (near + random.between(-1, 1)).clamp(-10_000, 10_000);
    }
}
