// Sorting by value and then by index puts the nearest copies of a value next to
// each other.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let mut items: Vec<(i32, i32)> = nums.into_iter().zip(0..).collect();
        items.sort_unstable();
        items.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[1].1 - pair[0].1 <= k)
    }
}
