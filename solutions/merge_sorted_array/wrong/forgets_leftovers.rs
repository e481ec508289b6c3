// expect: wrong-answer
// Stops when nums1 is used up, with items of nums2 still to place.

impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
        let (mut first, mut second) = (m as usize, n as usize);
        while first > 0 && second > 0 {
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
