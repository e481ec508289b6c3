// Search for how many items of the shorter list belong to the lower half; the longer list gives
// the rest. The median lies at that cut.
// Time O(log n), space O(1).

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (short, long) = if nums1.len() <= nums2.len() { (&nums1, &nums2) } else { (&nums2, &nums1) };
        let total = short.len() + long.len();
        let half = total / 2;
        let (mut low, mut high) = (0, short.len());
        while low < high {
            let taken = low + (high - low) / 2;
            if short[taken] < long[half - taken - 1] {
                low = taken + 1;
            } else {
                high = taken;
            }
        }
        let (short_lower, short_upper) = short.split_at(low);
        let (long_lower, long_upper) = long.split_at(half - low);
        let above = *short_upper.first().into_iter().chain(long_upper.first()).min().expect("there is an item");
        match short_lower.last().max(long_lower.last()) {
            Some(&below) if total % 2 != 1 => f64::from(below + above) / 2.0,
            _ => f64::from(above),
        }
    }
}
