/// The answer for random values is nearly always 1. This starts from 1..=n, and overwrites a few of them.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "constant" || (matches!(kind, "extremes" | "duplicates") && random.chance(0.3)) {
        return;
    }
    let n = nums.len();
    let draft = std::mem::replace(nums, (1..=n as i32).collect());
    if kind == "one-cycle" {
        nums.rotate_left(1);
        return;
    }
    let first_gap = if kind == "late-gap" { n - 1 - random.below(n.min(3)) } else { random.below(n) };
    let share = random.pick(&[0.0, 0.1, 0.9]);
    for place in first_gap..n {
        if kind != "complete" && (place == first_gap || random.chance(share)) {
            let (lost, repeat) = (nums[place], random.between(1, n as i32));
            nums[place] = random.pick(&[
                draft[place],
                repeat,
                repeat,
                0,
                -lost,
                n as i32 + 1,
                lost + (1 << 16),
                i32::MIN,
                i32::MAX,
            ]);
        }
    }
    helpers::sort_or_shuffle(random, kind, nums);
}
