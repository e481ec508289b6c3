/// Mixes runs that are too short, just right and too long.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let longest = match kind {
        "short-runs" => 4,
        "long-runs" => nums.len() / 3 + 1,
        _ => return,
    };
    let mut value = -(nums.len() as i32 / 4) - random.between(0, 2);
    let mut start = 0;
    while start < nums.len() {
        let (short, long) = (1 + random.below(4), 1 + random.below(longest));
        let end = (start + random.pick(&[short, long])).min(nums.len());
        nums[start..end].fill(value);
        (start, value) = (end, value + 1);
    }
}
