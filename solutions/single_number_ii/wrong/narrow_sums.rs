// expect: wrong-answer
// Works out the sums in 32 bits, so the halving loses the top bit.

use std::collections::HashSet;

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let distinct: HashSet<i32> = nums.iter().copied().collect();
        let thrice = distinct.iter().fold(0i32, |sum, value| sum.wrapping_add(value.wrapping_mul(3)));
        nums.iter().fold(thrice, |rest, &value| rest.wrapping_sub(value)) / 2
    }
}
