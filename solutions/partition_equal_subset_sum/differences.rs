// Track how far apart the two groups can be. Each item either widens the gap or goes to the
// lighter side.
// Time O(n * total * log total), space O(total).

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let mut gaps = vec![0];
        for number in nums {
            gaps = gaps.iter().flat_map(|gap| [gap + number, i32::abs(gap - number)]).collect();
            gaps.sort_unstable();
            gaps.dedup();
        }
        gaps[0] == 0
    }
}
