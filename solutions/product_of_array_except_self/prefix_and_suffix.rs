// Fill the answer with the product to the left of each item, then multiply in that to its right.
// Time O(n), extra space O(1).

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = vec![1; nums.len()];
        for index in 1..nums.len() {
            products[index] = products[index - 1] * nums[index - 1];
        }
        let mut suffix = 1;
        for index in (0..nums.len()).rev() {
            products[index] *= suffix;
            suffix *= nums[index];
        }
        products
    }
}
