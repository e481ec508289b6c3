fn validate(nums: &[i32], _target: i32) -> Result<(), String> {
    if nums.iter().sum::<i32>() <= 1000 { Ok(()) } else { Err("the items must add up to at most 1000".into()) }
}

/// Scales the items down to a legal total, and usually picks a target that some signs give.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    let total: i32 = nums.iter().sum();
    if total > 1000 {
        for number in nums.iter_mut() {
            *number = *number * 1000 / total;
        }
        if kind == "extremes" {
            nums[0] += 1000 - nums.iter().sum::<i32>();
        }
    }
    if random.chance(0.8) {
        let plus = random.pick(&[0.0, 0.3, 0.5, 0.5, 0.5, 0.7, 1.0]);
        *target = nums.iter().map(|&number| if random.chance(plus) { number } else { -number }).sum();
        *target += random.pick(&[0, 0, 0, 0, 0, 0, 0, 1, -1, 2]);
    }
}
