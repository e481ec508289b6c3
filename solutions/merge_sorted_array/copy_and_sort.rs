// Copy nums2 into the free room and sort the whole.
// Time O(k log k) for k = m + n, extra space O(log k).

impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
        nums1[m as usize..].copy_from_slice(&nums2[..n as usize]);
        nums1.sort_unstable();
    }
}
