fn validate(nums: &[i32]) -> Result<(), String> {
    let median = *nums.to_vec().select_nth_unstable(nums.len() / 2).1;
    if nums.iter().filter(|&&value| value == median).count() <= nums.len() / 2 {
        return Err("no value fills more than half of the positions".to_string());
    }
    Ok(())
}

/// Plants a majority, mostly the barest one, against a single rival or a crowd.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    let winner = random.pick(nums);
    let rival = random.pick(&[nums[0], winner - 1, winner + 1, -winner]).clamp(-1_000_000_000, 1_000_000_000);
    let losers = if kind == "duplicates" { random.below(n.div_ceil(2)) } else { (n - 1) / 2 };
    // With a crowd in front, counting each value in turn is at its slowest.
    if kind == "decoy-at-the-ends" || (kind != "majority-last" && random.chance(0.5)) {
        nums.fill(rival);
    }
    nums[losers..].fill(winner);
    match kind {
        "majority-last" => {}
        "majority-first" => nums.reverse(),
        "decoy-at-the-ends" => nums.rotate_left(losers / 2),
        "spread-out" => {
            *nums = (0..n).map(|place| if place % 2 == 0 { winner } else { nums[place / 2] }).collect();
        }
        _ => helpers::sort_or_shuffle(random, kind, nums),
    }
}
