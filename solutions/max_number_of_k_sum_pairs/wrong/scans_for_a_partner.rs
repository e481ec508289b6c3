// expect: time-limit
// Searches the later items for the partner of each, which is O(n^2).

impl Solution {
    pub fn max_operations(nums: Vec<i32>, k: i32) -> i32 {
        let mut used = vec![false; nums.len()];
        let mut pairs = 0;
        for first in 0..nums.len() {
            if !used[first]
                && let Some(second) =
                    (first + 1..nums.len()).find(|&second| !used[second] && nums[first] + nums[second] == k)
            {
                used[second] = true;
                pairs += 1;
            }
        }
        pairs
    }
}
