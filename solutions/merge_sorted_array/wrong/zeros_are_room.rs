// expect: wrong-answer
// Takes every zero for free room.

impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
        nums1.retain(|&value| value != 0);
        nums1.append(nums2);
        nums1.sort_unstable();
        nums1.resize((m + n) as usize, 0);
    }
}
