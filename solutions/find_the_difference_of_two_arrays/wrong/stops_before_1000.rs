// expect: wrong-answer
// Goes through the possible values, but leaves out the greatest.

impl Solution {
    pub fn find_difference(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<Vec<i32>> {
        let only_in = |ours: &[i32], theirs: &[i32]| {
            (-1000..1000).filter(|value| ours.contains(value) && !theirs.contains(value)).collect()
        };
        vec![only_in(&nums1, &nums2), only_in(&nums2, &nums1)]
    }
}
