// expect: runtime-error
// Divides the whole product by each item, even by 0.

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let product: i32 = nums.iter().product();
        nums.iter().map(|value| product / value).collect()
    }
}
