fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    let near = match kind {
        "first" => nums[0],
        "last" => nums[nums.len() - 1],
        _ => random.pick(nums),
    };
    if random.chance(0.9) {
        *target = (near + random.pick(&[0, 0, 0, 0, -1, 1])).clamp(-9999, 9999);
    }
}
