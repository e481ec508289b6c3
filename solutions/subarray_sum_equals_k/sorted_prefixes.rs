// Sort the prefixes by sum and then by length. Those that are shorter than a given one, and have a
// sum that is k less, form a range that two binary searches find.
// Time O(n log n), space O(n).

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut prefixes = vec![(0, 0)];
        let mut total = 0;
        for (length, value) in (1..).zip(nums) {
            total += value;
            prefixes.push((total, length));
        }
        prefixes.sort_unstable();
        let rank = |key| prefixes.partition_point(|&prefix| prefix < key) as i32;
        prefixes.iter().map(|&(sum, length)| rank((sum - k, length)) - rank((sum - k, 0))).sum()
    }
}
