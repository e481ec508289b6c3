/// A random list changes only in its last few places, so this gives it a long falling tail.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "longest-search" && nums.len() > 1 {
        // The first value is the pivot, and only the second is greater.
        nums.iter_mut().for_each(|value| *value = (*value).min(99));
        nums.sort_unstable_by(|a, b| b.cmp(a));
        nums[1] = nums[0] + 1;
    }
    if kind == "tail-with-repeats" {
        let least = random.pick(&[0, 8, 96]);
        nums.fill_with(|| least + random.between(0, 4));
    }
    if matches!(kind, "long-tail" | "tail-with-repeats") {
        let anywhere = random.below(nums.len());
        let tail = random.pick(&[1, anywhere, anywhere]);
        nums[tail..].sort_unstable_by(|a, b| b.cmp(a));
    }
}
