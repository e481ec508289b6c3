// Dijkstra's Dutch national flag. The list is always 0s, then 1s, then unread items, then 2s. Each
// step moves the first unread item into its block.
// Time O(n), space O(1).

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let (mut low, mut next, mut high) = (0, 0, nums.len());
        while next < high {
            match nums[next] {
                0 => {
                    nums.swap(low, next);
                    low += 1;
                    next += 1;
                }
                1 => next += 1,
                _ => {
                    high -= 1;
                    nums.swap(next, high);
                }
            }
        }
    }
}
