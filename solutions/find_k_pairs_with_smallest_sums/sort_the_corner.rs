// The pair in row r and column c, counted from 1, is no smaller than the r * c pairs of its
// rectangle. So only those with r * c <= k are needed: about k ln k pairs, which can be sorted.
// Time O(k log^2 k), space O(k log k).

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let k = k as usize;
        let mut pairs = Vec::new();
        for (row, &first) in nums1.iter().enumerate() {
            pairs.extend(nums2.iter().take(k / (row + 1)).map(|&second| [first, second]));
        }
        pairs.sort_unstable_by_key(|&[first, second]| first + second);
        pairs[..k].iter().map(|pair| pair.to_vec()).collect()
    }
}
