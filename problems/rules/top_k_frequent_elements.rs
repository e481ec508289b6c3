/// Every k at which the choice is not tied.
fn untied(nums: &[i32]) -> Vec<i32> {
    let mut tally = HashMap::new();
    for value in nums {
        *tally.entry(value).or_insert(0) += 1;
    }
    let mut counts: Vec<i32> = tally.into_values().chain([0]).collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    (1..counts.len()).filter(|&k| counts[k - 1] > counts[k]).map(|k| k as i32).collect()
}

fn validate(nums: &[i32], k: i32) -> Result<(), String> {
    if !untied(nums).contains(&k) {
        return Err("there must be k values that each occur more often than any other".into());
    }
    Ok(())
}

/// Copies earlier values so that the counts spread out, then picks a k with one answer.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    if matches!(kind, "random" | "extremes") {
        let share = random.pick(&[0.3, 0.6]);
        for index in 1..nums.len() {
            if random.chance(share) {
                nums[index] = nums[random.below(index)];
            }
        }
        random.shuffle(nums);
    }
    let choices = untied(nums);
    *k = if kind == "every-value" { choices[choices.len() - 1] } else { random.pick(&choices) };
}
