/// Adds lists that share nearly all their values, in different orders and numbers of copies.
fn generate(random: &mut Random, kind: &str, nums1: &mut Vec<i32>, nums2: &mut Vec<i32>) {
    if kind == "nearly-equal" {
        let kept = random.below(3);
        for (value, &shared) in nums2.iter_mut().skip(kept).zip(nums1.iter().cycle()) {
            *value = shared;
        }
        random.shuffle(nums2);
    }
}
