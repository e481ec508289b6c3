// Sort both lists and drop their repeats. Then look each value up in the other list by binary
// search.
// Time O((n + m) log (n + m)), extra space O(1) besides the sort and the answer.

impl Solution {
    pub fn find_difference(mut nums1: Vec<i32>, mut nums2: Vec<i32>) -> Vec<Vec<i32>> {
        for nums in [&mut nums1, &mut nums2] {
            nums.sort_unstable();
            nums.dedup();
        }
        let only_in = |ours: &[i32], theirs: &[i32]| {
            ours.iter().copied().filter(|value| theirs.binary_search(value).is_err()).collect()
        };
        vec![only_in(&nums1, &nums2), only_in(&nums2, &nums1)]
    }
}
