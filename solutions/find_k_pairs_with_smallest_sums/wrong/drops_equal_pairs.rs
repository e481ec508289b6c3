// expect: wrong-answer
// Treats pairs with equal values as one.

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let k = k as usize;
        let mut pairs = Vec::new();
        for (row, &first) in nums1.iter().enumerate() {
            pairs.extend(nums2.iter().take(k / (row + 1)).map(|&second| [first, second]));
        }
        pairs.sort_unstable_by_key(|&[first, second]| first + second);
        pairs.dedup();
        pairs.iter().take(k).map(|pair| pair.to_vec()).collect()
    }
}
