/// Adds lists whose two ends keep tying, and lists whose squares come in exactly the reverse order.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "mirrored" {
        random.shuffle(nums);
        for pair in nums.chunks_exact_mut(2) {
            pair[1] = -pair[0];
        }
    }
    if kind == "all-negative" {
        nums.iter_mut().for_each(|value| *value = -value.abs().max(1));
    }
    nums.sort_unstable();
}
