// Fill the free room from the back with the greater of the last unused items. Once nums2 is used
// up, the rest is in place.
// Time O(m + n), space O(1).

impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
        let (mut first, mut second) = (m as usize, n as usize);
        while second > 0 {
            let place = first + second - 1;
            if first > 0 && nums1[first - 1] > nums2[second - 1] {
                first -= 1;
                nums1[place] = nums1[first];
            } else {
                second -= 1;
                nums1[place] = nums2[second];
            }
        }
    }
}
