// Keep the longest window that ends here and holds at most one zero. It loses one item, whether it
// has a zero or not.
// Time O(n), space O(1).

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let (mut start, mut after_zero, mut longest) = (0, 0, 0);
        for (end, &num) in nums.iter().enumerate() {
            if num == 0 {
                start = after_zero;
                after_zero = end + 1;
            }
            longest = longest.max(end - start);
        }
        longest as i32
    }
}
