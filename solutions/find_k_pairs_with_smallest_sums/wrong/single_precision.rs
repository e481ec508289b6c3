// expect: wrong-answer
// Compares sums as `f32`, which cannot tell large neighbours apart.

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let k = k as usize;
        let mut pairs = Vec::new();
        for (row, &first) in nums1.iter().enumerate() {
            pairs.extend(nums2.iter().take(k / (row + 1)).map(|&second| [first, second]));
        }
        pairs.sort_by(|a, b| ((a[0] + a[1]) as f32).total_cmp(&((b[0] + b[1]) as f32)));
        pairs[..k].iter().map(|pair| pair.to_vec()).collect()
    }
}
