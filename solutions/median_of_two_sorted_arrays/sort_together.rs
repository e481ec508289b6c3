// Sort all the items as one list. For an odd count the two middle indices are the same.
// Time O(n log n), space O(n).

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let mut all = [nums1, nums2].concat();
        all.sort_unstable();
        f64::from(all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2.0
    }
}
