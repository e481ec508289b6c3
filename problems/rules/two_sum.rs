fn validate(nums: &[i32], target: i32) -> Result<(), String> {
    let mut counts = HashMap::new();
    let mut pairs = 0;
    for &value in nums {
        pairs += counts.get(&(target - value)).unwrap_or(&0);
        *counts.entry(value).or_insert(0) += 1;
    }
    if pairs == 1 { Ok(()) } else { Err(format!("exactly one pair must add up to target, but {pairs} do")) }
}

/// Plants one pair, and replaces every value that would make another.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, target: &mut i32) {
    const MOST: i32 = 1_000_000_000;
    let n = nums.len();
    let places = random.distinct(2, 0, n as i32 - 1);
    let (i, j) = match kind {
        "pair-last" => (n - 2, n - 1),
        "pair-at-ends" => (0, n - 1),
        _ => (places[0] as usize, places[1] as usize),
    };
    if random.chance(0.15) {
        nums[j] = nums[i];
    }
    if (nums[i] + nums[j]).abs() > MOST {
        nums[j] = (*target - nums[i]).clamp(-MOST, MOST);
    }
    let a = nums[i];
    let b = nums[j];
    *target = a + b;
    let mut seen = HashSet::from([a, b]);
    let reach = 3 * n as i32;
    for index in (0..n).filter(|&index| index != i && index != j) {
        if *target % 2 == 0 && random.below(2 * n) == 0 {
            nums[index] = *target / 2;
        }
        while seen.contains(&(*target - nums[index])) {
            nums[index] = (nums[index] + random.between(-reach, reach)).clamp(-MOST, MOST);
        }
        seen.insert(nums[index]);
    }
    helpers::sort_by_kind(kind, nums);
}
