/// Makes a larger sum cost a smaller multiplier, so that the best choice is at neither end, or makes the sum itself huge.
fn generate(random: &mut Random, kind: &str, nums1: &mut Vec<i32>, nums2: &mut Vec<i32>, k: &mut i32) {
    let count = nums1.len() as i32;
    if kind == "trade-off" {
        let top = (3 * count).min(100_000);
        for (value, multiplier) in nums1.iter_mut().zip(nums2.iter_mut()) {
            *multiplier = random.between(0, top);
            *value = (top - *multiplier + random.between(-top / 3, top / 3)).clamp(0, 100_000);
        }
        *k = random.between(1, (count / 3).max(1));
    } else if kind == "heavy" {
        nums1.fill_with(|| random.between(90_000, 100_000));
        nums2.fill_with(|| random.between(99_000, 100_000));
        *k = (count / 2).max(1);
    }
}
