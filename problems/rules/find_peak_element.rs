fn validate(nums: &[i32]) -> Result<(), String> {
    match nums.windows(2).position(|pair| pair[0] == pair[1]) {
        Some(index) => Err(format!("the items at {index} and {} are equal", index + 1)),
        None => Ok(()),
    }
}

/// In noise a third of the items are peaks, so two kinds have only one, which a lucky guess will miss.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    let n = nums.len();
    if matches!(kind, "one-peak" | "peak-near-an-end" | "ascending" | "descending") {
        let mut seen = HashSet::new();
        for value in nums.iter_mut() {
            while !seen.insert(*value) {
                *value = value.wrapping_add(random.between(1, n as i32));
            }
        }
        random.shuffle(nums);
        let peak = match kind {
            "ascending" => n - 1,
            "descending" => 0,
            "one-peak" => random.below(n),
            _ => random.pick(&[1 % n, n.saturating_sub(2)]),
        };
        let greatest = (0..n).max_by_key(|&index| nums[index]).unwrap();
        nums.swap(peak, greatest);
        nums[..peak].sort_unstable();
        nums[peak..].sort_unstable_by(|a, b| b.cmp(a));
    }
    for index in 1..n {
        if nums[index] == nums[index - 1] {
            nums[index] ^= 1;
        }
    }
}

fn check(nums: &[i32], _expected: i32, actual: i32) -> Result<(), String> {
    let Some(index) = usize::try_from(actual).ok().filter(|&index| index < nums.len()) else {
        return Err(format!("{actual} is not an index of nums"));
    };
    match nums[index.saturating_sub(1)..nums.len().min(index + 2)].iter().find(|&&other| other > nums[index]) {
        Some(other) => Err(format!("the {} at index {index} has the greater neighbour {other}", nums[index])),
        None => Ok(()),
    }
}
