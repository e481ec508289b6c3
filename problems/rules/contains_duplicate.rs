/// Drafts of any size nearly always repeat a value, so most are made distinct, and some then get one pair.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    const MOST: i32 = 1_000_000_000;
    if matches!(kind, "duplicates" | "constant") {
        return;
    }
    let n = nums.len();
    let mut seen = HashSet::new();
    let reach = if n < 100 { 2 * n as i32 } else { MOST };
    for value in nums.iter_mut() {
        while !seen.insert(*value) {
            *value = (*value + random.between(-reach, reach)).clamp(-MOST, MOST);
        }
    }
    if n > 1 && kind == "pair-last" {
        nums[n - 1] = nums[random.pick(&[0, n - 2])];
    } else if n > 1 && kind != "all-distinct" && random.chance(0.5) {
        let places = random.distinct(2, 0, n as i32 - 1);
        nums[places[0] as usize] = nums[places[1] as usize];
    }
    helpers::sort_by_kind(kind, nums);
}
