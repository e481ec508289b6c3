fn validate(nums: &[i32]) -> Result<(), String> {
    let falls = (0..nums.len()).filter(|&index| nums[index] > nums[(index + 1) % nums.len()]).count();
    if falls <= 1 { Ok(()) } else { Err("nums must be a rotation of an increasing list".into()) }
}

fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    nums.sort_unstable();
    let turn = match kind {
        "ascending" => 0,
        "least-second" => 1,
        "least-last" => n - 1,
        _ => random.below(n),
    };
    nums.rotate_right(turn % n);
}
