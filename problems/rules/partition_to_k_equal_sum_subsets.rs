fn validate(nums: &[i32], _k: i32) -> Result<(), String> {
    match nums.iter().find(|&value| nums.iter().filter(|&other| other == value).count() > 4) {
        Some(value) => Err(format!("{value} occurs more than four times")),
        None => Ok(()),
    }
}

/// Random numbers hardly ever split, so most kinds cut `k` equal sums into pieces. A near split then moves a unit from
/// one number to another. Nearly equal numbers fit in many ways before they fail.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let count = nums.len();
    if count < 4 || (count < 9 && ["extremes", "duplicates"].contains(&kind)) {
        return;
    }
    *k = random.between(2, count as i32 / 2 + 1);
    if kind == "nearly-equal" {
        *k = random.between(3, 6).min(*k);
        let base = random.pick(&[100, 9900]);
        nums.fill_with(|| base + random.between(0, 30));
        nums[0] += *k - nums.iter().sum::<i32>() % *k;
        return;
    }
    let mut pieces = vec![1; *k as usize];
    for _ in pieces.len()..count {
        pieces[random.below(*k as usize)] += 1;
    }
    let most = random.pick(&[20, 50, 300, 10_000]);
    let share = random.between(most / 2, most).max(count as i32);
    nums.clear();
    for piece_count in pieces {
        let mut cuts = random.distinct(piece_count - 1, 1, share - 1);
        cuts.extend([0, share]);
        cuts.sort_unstable();
        nums.extend(cuts.windows(2).map(|pair| pair[1] - pair[0]));
    }
    if kind == "near-split" || (kind != "split" && random.chance(0.4)) {
        nums[random.below(count)] += 1;
        nums[random.below(count)] -= 1;
    }
    helpers::sort_or_shuffle(random, kind, nums);
}
