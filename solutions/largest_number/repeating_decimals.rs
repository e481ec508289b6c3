// A number a of d digits, repeated for ever after the point, is a / (10^d - 1).
// The best order is that of these fractions, greatest first.
// Time O(n log n), extra space O(1) besides the answer.

impl Solution {
    pub fn largest_number(mut nums: Vec<i32>) -> String {
        let nines = |number: i32| 10i128.pow(number.max(1).ilog10() + 1) - 1;
        nums.sort_unstable_by(|&a, &b| (i128::from(b) * nines(a)).cmp(&(i128::from(a) * nines(b))));
        if nums[0] == 0 { "0".into() } else { nums.iter().map(i32::to_string).collect() }
    }
}
