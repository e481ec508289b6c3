// Extend a window to the right. While its sum reaches the target, note its
// length and drop its first item.
// Time O(n), extra space O(1).

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let (mut start, mut sum, mut shortest) = (0, 0, usize::MAX);
        for (end, &value) in nums.iter().enumerate() {
            sum += value;
            while sum >= target {
                shortest = shortest.min(end - start + 1);
                sum -= nums[start];
                start += 1;
            }
        }
        if shortest == usize::MAX { 0 } else { shortest as i32 }
    }
}
