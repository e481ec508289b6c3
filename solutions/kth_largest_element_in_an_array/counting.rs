// Count how often each possible value occurs, then walk down from the largest
// until k items are passed.
// Time O(n + r), extra space O(r), for the fixed range of r values.

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        const LIMIT: i32 = 10_000;
        let mut counts = vec![0; 2 * LIMIT as usize + 1];
        for num in nums {
            counts[(num + LIMIT) as usize] += 1;
        }
        let mut passed = 0;
        for (slot, count) in counts.into_iter().enumerate().rev() {
            passed += count;
            if passed >= k {
                return slot as i32 - LIMIT;
            }
        }
        unreachable!("there are at least k numbers")
    }
}
