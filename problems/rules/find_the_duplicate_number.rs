fn validate(nums: &[i32]) -> Result<(), String> {
    let mut counts = vec![0; nums.len()];
    for &num in nums {
        counts[num as usize] += 1;
    }
    match counts.iter().filter(|&&count| count > 1).count() {
        1 => Ok(()),
        repeated => Err(format!("exactly one value must repeat, but {repeated} do")),
    }
}

fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "constant" {
        return;
    }
    let n = nums.len() - 1;
    *nums = random.distinct(n, 1, n as i32);
    if kind == "late-repeat" {
        // With both copies last, a search of every pair cannot stop early.
        nums.push(nums[n - 1]);
        return;
    }
    let repeated = if kind == "extremes" { random.pick(&[1, n as i32]) } else { nums[0] };
    if kind == "duplicates" || random.chance(0.25) {
        nums[..1 + random.below(n)].fill(repeated);
    }
    nums.push(repeated);
    helpers::sort_or_shuffle(random, kind, nums);
}
