// After sorting, equal values are neighbours.
// Time O(n log n), extra space O(log n).

impl Solution {
    pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        nums.windows(2).any(|pair| pair[0] == pair[1])
    }
}
