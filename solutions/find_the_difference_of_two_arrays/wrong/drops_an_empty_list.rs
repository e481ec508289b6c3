// expect: wrong-answer
// Leaves out a list that has no values.

impl Solution {
    pub fn find_difference(mut nums1: Vec<i32>, mut nums2: Vec<i32>) -> Vec<Vec<i32>> {
        for nums in [&mut nums1, &mut nums2] {
            nums.sort_unstable();
            nums.dedup();
        }
        let only_in = |ours: &[i32], theirs: &[i32]| {
            ours.iter().copied().filter(|value| theirs.binary_search(value).is_err()).collect()
        };
        let mut answer: Vec<Vec<i32>> = vec![only_in(&nums1, &nums2), only_in(&nums2, &nums1)];
        answer.retain(|values| !values.is_empty());
        answer
    }
}
