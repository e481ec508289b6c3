// expect: wrong-answer
// Puts the numbers in the outer loop, which counts each selection in only one order.

impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = vec![0_i32; target as usize + 1];
        ways[0] = 1;
        for &number in &nums {
            for sum in 1..ways.len() {
                if let Some(before) = sum.checked_sub(number as usize) {
                    ways[sum] = ways[sum].saturating_add(ways[before]);
                }
            }
        }
        ways[target as usize]
    }
}
