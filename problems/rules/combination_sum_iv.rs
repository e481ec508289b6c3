/// The count for each sum up to `target`, saturating.
fn counts(nums: &[i32], target: i32) -> Vec<u32> {
    let mut ways = vec![1_u32];
    for sum in 1..=target {
        let before = nums.iter().filter(|&&number| number <= sum).map(|number| ways[(sum - number) as usize]);
        ways.push(before.fold(0, u32::saturating_add));
    }
    ways
}

fn validate(nums: &[i32], target: i32) -> Result<(), String> {
    if counts(nums, target)[target as usize] <= i32::MAX as u32 {
        Ok(())
    } else {
        Err("the answer does not fit in 32 bits".into())
    }
}

/// Brings the numbers to the scale of the target, and lowers the target until its count fits, which often leaves it just
/// below the limit. A common factor makes most sums dead ends.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    let count = nums.len();
    if kind == "large-numbers" {
        *target = (100 * count as i32).min(1000);
        *nums = random.distinct(count, *target / 8, *target);
    } else if kind == "common-factor" {
        let factor = random.between(2, 4);
        *nums = random.distinct(count, 1, count as i32 + 3).iter().map(|number| number * factor).collect();
        *target = (20 * count as i32).min(1000) - random.between(1, 5);
        nums[0] = *target - factor * random.between(0, 3);
    } else if kind != "extremes" {
        *target = (*target).max(random.between(1, 5 * count as i32));
        let greatest = (*target / random.pick(&[1, 2, 10])).max(count as i32 + 3);
        *nums = random.distinct(count, 1, greatest);
    }
    helpers::sort_or_shuffle(random, kind, nums);
    *target = counts(nums, *target).iter().rposition(|&ways| ways <= i32::MAX as u32).unwrap_or(0) as i32;
}
