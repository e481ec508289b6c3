// A sequence ends in some number, after a sequence for the sum less that number. Count them for
// each sum in increasing order.
// Time O(n * target), extra space O(target).

impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = vec![0_i32; target as usize + 1];
        ways[0] = 1;
        for sum in 1..ways.len() {
            for &number in &nums {
                if let Some(before) = sum.checked_sub(number as usize) {
                    // A count that is too large cannot be part of the answer, which fits.
                    ways[sum] = ways[sum].saturating_add(ways[before]);
                }
            }
        }
        ways[target as usize]
    }
}
