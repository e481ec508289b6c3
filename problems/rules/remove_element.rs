fn generate(random: &mut Random, _kind: &str, nums: &mut Vec<i32>, val: &mut i32) {
    if !nums.is_empty() && random.chance(0.8) {
        *val = random.pick(nums);
    }
}
