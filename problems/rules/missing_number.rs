fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len() as i32;
    let missing = match kind {
        "no-zero" => 0,
        "no-last" => n,
        _ => random.between(0, n),
    };
    *nums = (0..=n).filter(|&value| value != missing).collect();
    helpers::sort_or_shuffle(random, kind, nums);
}
