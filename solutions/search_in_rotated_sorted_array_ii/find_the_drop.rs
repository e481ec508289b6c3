// Cut off the copies of the first value at the back. The items not below the
// first then form a prefix, so binary search finds the drop. Search both sorted
// parts.
// Time O(log n) plus the copies cut off, extra space O(1).

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> bool {
        let first = nums[0];
        let length = nums.iter().rposition(|&value| value != first).map_or(1, |last| last + 1);
        let kept = &nums[..length];
        let (upper, lower) = kept.split_at(kept.partition_point(|&value| value >= first));
        upper.binary_search(&target).is_ok() || lower.binary_search(&target).is_ok()
    }
}
