fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "rising" || kind == "nearly-rising" {
        *nums = random.distinct(nums.len(), -10_000, 10_000);
        nums.sort_unstable();
    }
    if kind == "nearly-rising" {
        for _ in 0..=nums.len() / 5 {
            let to = random.below(nums.len());
            let from = random.below(nums.len());
            nums[to] = nums[from];
        }
    }
}
