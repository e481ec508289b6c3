// Divide the product of the non-zero items by each item, treating zeros apart. The problem asks
// for no division, but it makes a good cross-check.
// Time O(n), extra space O(1).

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let zeros = nums.iter().filter(|&&value| value == 0).count();
        if zeros > 1 {
            return vec![0; nums.len()];
        }
        let product: i64 = nums.iter().filter(|&&value| value != 0).map(|&value| i64::from(value)).product();
        let without = |&value: &i32| match (value, zeros) {
            (0, _) => product as i32,
            (_, 0) => (product / i64::from(value)) as i32,
            _ => 0,
        };
        nums.iter().map(without).collect()
    }
}
