/// Plants up to three values with just enough copies or one too few.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "constant" || (kind == "extremes" && random.chance(0.5)) {
        return;
    }
    let n = nums.len();
    let base = random.pick(&[nums[0], nums[0], 0]).clamp(-999_999_999, 999_999_999);
    let mut values = [base - 1, base, base + 1];
    random.shuffle(&mut values);
    let planted = if kind == "three-way-race" { 3 } else { 1 + random.below(2) };
    let mut end = n;
    for &value in &values[..planted] {
        let start = end.saturating_sub(n / 3 + usize::from(random.chance(0.7)));
        nums[start..end].fill(value);
        end = start;
    }
    match kind {
        "winners-last" => {}
        "winners-first" => nums.reverse(),
        _ => helpers::sort_or_shuffle(random, kind, nums),
    }
}
