/// JavaScript's usual deque is an array, whose `shift` copies every item once there are many more than this. The
/// problem's recipes name their kinds for the same reason: the built-in shapes would fill a wider window.
const LONGEST_DEQUE: i32 = 10_000;

/// Picks windows of every scale. In a walk, the maximum changes often even when they are wide.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    let n = nums.len() as i32;
    if kind == "walk" {
        for index in 1..nums.len() {
            nums[index] = (nums[index - 1] + random.between(-5, 5)).clamp(-10_000, 10_000);
        }
    }
    *k = match kind {
        "extremes" => *k,
        "descending" => (n + 1) / 2,
        // Half the list is the width at which a scan of every window costs most.
        "random" | "ascending" if n > LONGEST_DEQUE => n / 2,
        _ => {
            let most = random.pick(&[4, n.isqrt(), n]);
            random.between(1, most.min(n))
        }
    };
    let can_fill_the_deque = matches!(kind, "descending" | "constant" | "duplicates" | "extremes");
    if can_fill_the_deque && *k < n {
        *k = (*k).min(LONGEST_DEQUE);
    }
}
