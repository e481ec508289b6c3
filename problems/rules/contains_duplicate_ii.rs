/// Makes the values different, and then plants copies at a distance of k or just beyond it.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    const MOST: i32 = 1_000_000_000;
    let n = nums.len();
    if n < 2 || matches!(kind, "duplicates" | "constant") {
        return;
    }
    let mut seen = HashSet::new();
    let reach = if n < 100 { 2 * n as i32 } else { MOST };
    for value in nums.iter_mut() {
        while !seen.insert(*value) {
            *value = (*value + random.between(-reach, reach)).clamp(-MOST, MOST);
        }
    }
    helpers::sort_by_kind(kind, nums);
    let far = matches!(kind, "exactly-k" | "one-too-far");
    let distance = if far {
        n - 1 - random.below(n.div_ceil(4))
    } else {
        let most = random.pick(&[n.isqrt(), n - 1]);
        1 + random.below(most)
    };
    let anywhere = random.below(n - distance);
    let first = random.pick(&[0, anywhere, n - distance - 1]);
    nums[first + distance] = nums[first];
    let near_enough = match kind {
        "exactly-k" | "third-copy" => true,
        "one-too-far" | "period" => false,
        _ => random.chance(0.5),
    };
    *k = distance as i32 - i32::from(!near_enough);
    if kind == "period" {
        for index in distance..n {
            nums[index] = nums[index - distance];
        }
    } else if kind == "third-copy" && first > distance {
        nums[0] = nums[first];
    }
}
