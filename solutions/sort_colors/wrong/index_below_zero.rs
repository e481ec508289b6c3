// expect: runtime-error
// Keeps an unsigned index of the last unread item, which wraps round when every item is a 2.

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let (mut low, mut next, mut high) = (0, 0, nums.len() - 1);
        while next <= high {
            match nums[next] {
                0 => {
                    nums.swap(low, next);
                    low += 1;
                    next += 1;
                }
                1 => next += 1,
                _ => {
                    nums.swap(next, high);
                    high -= 1;
                }
            }
        }
    }
}
