// expect: wrong-answer
// Reduces the counts modulo 10^9 + 7, although the answer may be twice that.

impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = vec![0_i32; target as usize + 1];
        ways[0] = 1;
        for sum in 1..ways.len() {
            for &number in &nums {
                if let Some(before) = sum.checked_sub(number as usize) {
                    ways[sum] = (ways[sum] + ways[before]) % 1_000_000_007;
                }
            }
        }
        ways[target as usize]
    }
}
