fn validate(nums1: &[i32], nums2: &[i32]) -> Result<(), String> {
    if nums1.is_empty() && nums2.is_empty() { Err("the lists must not both be empty".into()) } else { Ok(()) }
}

fn generate(random: &mut Random, kind: &str, nums1: &mut Vec<i32>, nums2: &mut Vec<i32>) {
    if kind == "apart" {
        let mut all = [&nums1[..], &nums2[..]].concat();
        all.sort_unstable();
        *nums2 = all.split_off(nums1.len());
        *nums1 = all;
    }
    let keep = if kind == "uneven" { random.below(4) } else { nums2.len().saturating_sub(random.below(2)) };
    random.shuffle(nums2);
    nums2.truncate(keep);
    nums2.sort_unstable();
    if random.chance(0.5) {
        std::mem::swap(nums1, nums2);
    }
}
