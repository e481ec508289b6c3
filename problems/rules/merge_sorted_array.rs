fn validate(nums1: &[i32], m: i32, _nums2: &[i32], _n: i32) -> Result<(), String> {
    let (items, room) = nums1.split_at(m as usize);
    let is_legal = items.is_sorted() && room.iter().all(|&value| value == 0);
    if is_legal { Ok(()) } else { Err("nums1 must be m sorted items and then n zeros".into()) }
}

/// Shares out the draft's first list, so that an ordered draft gives lists that do not overlap.
fn generate(random: &mut Random, kind: &str, nums1: &mut Vec<i32>, m: &mut i32, nums2: &mut Vec<i32>, n: &mut i32) {
    let total = nums1.len();
    let cut = match kind {
        "first-empty" => 0,
        "second-empty" => total,
        _ => random.below(total + 1),
    };
    *nums2 = nums1.split_off(cut);
    nums1.sort_unstable();
    nums2.sort_unstable();
    nums1.resize(total, 0);
    *m = cut as i32;
    *n = nums2.len() as i32;
}
