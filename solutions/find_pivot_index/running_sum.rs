// Keep the sum on the left as the index moves. The sum on the right is the total without that and
// without the item.
// Time O(n), space O(1).

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let total: i32 = nums.iter().sum();
        let mut left = 0;
        for (index, value) in (0..).zip(nums) {
            if left == total - left - value {
                return index;
            }
            left += value;
        }
        -1
    }
}
