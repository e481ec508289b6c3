const MOST: i32 = 1_000_000_000;

/// Aims the target at four of the values, with kinds for many groups and for sums beyond 32 bits.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    if nums.len() < 4 {
        return;
    }
    let sign = random.pick(&[-1, 1]);
    match kind {
        "one-value" => {
            nums.fill(random.between(-9, 9));
        }
        "crowded" => {
            let reach = (nums.len() as i32 / 4).max(2);
            nums.fill_with(|| random.between(-reach, reach));
        }
        "large-values" => nums.fill_with(|| random.pick(&[-MOST, -MOST + 1, -MOST / 2, 0, MOST / 2, MOST - 1, MOST])),
        "wrapped-sum" => {
            // These four add up to the target only when their sum wraps round at 32 bits.
            nums[..4].fill_with(|| sign * random.between(MOST / 10 * 9, MOST));
            *target = nums[..4].iter().fold(0, |sum: i32, &value| sum.wrapping_add(value));
            random.shuffle(nums);
            return;
        }
        _ if random.chance(0.1) => return,
        _ => {}
    }
    for _ in 0..20 {
        let places = random.distinct(4, 0, nums.len() as i32 - 1);
        let sum: i64 = places.iter().map(|&place| i64::from(nums[place as usize])).sum();
        if sum.abs() <= i64::from(MOST) {
            *target = sum as i32;
            return;
        }
    }
}
