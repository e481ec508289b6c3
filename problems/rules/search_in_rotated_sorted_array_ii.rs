fn validate(nums: &[i32], _target: i32) -> Result<(), String> {
    let falls = (0..nums.len()).filter(|&index| nums[index] > nums[(index + 1) % nums.len()]).count();
    if falls <= 1 { Ok(()) } else { Err("nums must be a rotation of a non-decreasing list".into()) }
}

/// Sorts and rotates the draft. Two kinds hide a few other values in a long run that reaches both ends.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    let n = nums.len();
    let others = match kind {
        "lone-value" => 1,
        "plateau" => 1 + random.below(n.div_ceil(3)),
        _ => n,
    };
    let common = nums[n - 1];
    nums[others..].fill(common);
    if random.chance(0.9) {
        let near = random.pick(&nums[..others]);
        *target = (near + random.pick(&[0, 0, 0, -1, 1])).clamp(-10_000, 10_000);
    }
    nums.sort_unstable();
    if kind != "ascending" {
        nums.rotate_left(random.below(n));
    }
}
