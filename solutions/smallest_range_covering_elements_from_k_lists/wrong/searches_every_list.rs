// expect: time-limit
// Tries each number as the low end, with a binary search in every list: O(n * k) searches.

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let mut best = (i32::MAX, 0);
        for &low in nums.iter().flatten() {
            let high = nums.iter().try_fold(low, |high, list| {
                list.get(list.partition_point(|&number| number < low)).map(|&number| high.max(number))
            });
            if let Some(high) = high {
                best = best.min((high - low, low));
            }
        }
        vec![best.1, best.1 + best.0]
    }
}
