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
    let losers = match kind {
        "duplicates" => random.below(n.div_ceil(2)),
        // The lead outgrows 16 bits before the rival has its first vote.
        "landslide-first" => n / 3,
        _ => (n - 1) / 2,
    };
    // With a crowd in front, counting each value in turn is at its slowest.
    if kind.starts_with("decoy") || kind == "landslide-first" || (kind != "majority-last" && random.chance(0.5)) {
        nums.fill(rival);
    }
    nums[losers..].fill(winner);
    match kind {
        "majority-last" => {}
        "majority-first" | "landslide-first" => nums.reverse(),
        "decoy-at-the-ends" => nums.rotate_left(losers / 2),
        // The rival holds the places where a sample is likely to be taken.
        "decoy-at-the-eighths" => {
            let mut places: Vec<usize> = (0..n).collect();
            places.sort_by_key(|place| (8 * place % n).min(n - 8 * place % n));
            nums.fill(winner);
            for &place in &places[..losers] {
                nums[place] = rival;
            }
        }
        "spread-out" => {
            *nums = (0..n).map(|place| if place % 2 == 0 { winner } else { nums[place / 2] }).collect();
        }
        _ => helpers::sort_or_shuffle(random, kind, nums),
    }
}
