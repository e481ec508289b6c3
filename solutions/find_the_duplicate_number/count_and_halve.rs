// More than m items are at most m just when the repeated value is at most m, so
// binary search for the least such m.
// Time O(n log n), extra space O(1).

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (1, nums.len() - 1);
        while low < high {
            let middle = low.midpoint(high);
            if nums.iter().filter(|&&num| num as usize <= middle).count() > middle {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low as i32
    }
}
