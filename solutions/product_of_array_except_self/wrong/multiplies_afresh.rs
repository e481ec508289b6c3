// expect: time-limit
// Multiplies all the other items again for each position.

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        (0..nums.len())
            .map(|skipped| {
                nums.iter()
                    .enumerate()
                    .filter(|&(index, _)| index != skipped)
                    .map(|(_, &value)| i64::from(value))
                    .product::<i64>() as i32
            })
            .collect()
    }
}
