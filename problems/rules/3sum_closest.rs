/// Refuses a tie between a sum below the target and one above it.
fn validate(nums: &[i32], target: i32) -> Result<(), String> {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let (mut below, mut above) = (i32::MAX, i32::MAX);
    for first in 0..sorted.len() - 2 {
        let (mut left, mut right) = (first + 1, sorted.len() - 1);
        while left < right {
            let excess = sorted[first] + sorted[left] + sorted[right] - target;
            if excess == 0 {
                return Ok(());
            } else if excess < 0 {
                below = below.min(-excess);
                left += 1;
            } else {
                above = above.min(excess);
                right -= 1;
            }
        }
    }
    if below == above {
        return Err(format!("the sums {} and {} are equally near", target - below, target + above));
    }
    Ok(())
}

/// A random target is out of reach or, in a long list, hit exactly. This puts it near a sum, and makes hits rare.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    let places = random.distinct(3, 0, nums.len() as i32 - 1);
    let mut offset = random.between(-4, 4);
    if matches!(kind, "no-exact-sum" | "one-best-triple") {
        nums.iter_mut().for_each(|value| *value = (*value / 10 * 10).clamp(-990, 990));
        offset = random.pick(&[-4, -1, 1, 4]);
    } else if random.chance(0.2) {
        return;
    }
    if kind == "one-best-triple" {
        // Only these three values together make a sum that is 3 away from a multiple of 10.
        let sign = random.pick(&[-1, 1]);
        places.iter().for_each(|&place| nums[place as usize] += sign);
        offset = sign * random.between(0, 1);
    }
    *target = places.iter().map(|&place| nums[place as usize]).sum::<i32>() + offset;
}
