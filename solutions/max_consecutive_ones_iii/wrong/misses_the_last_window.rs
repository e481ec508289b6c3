// expect: wrong-answer
// Measures a window only when a zero ends it, and forgets the one that reaches
// the end of the list.

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let (mut start, mut zeros, mut longest) = (0, 0, 0);
        for (end, &value) in nums.iter().enumerate() {
            zeros += 1 - value;
            if zeros > k {
                longest = longest.max(end - start);
            }
            while zeros > k {
                zeros -= 1 - nums[start];
                start += 1;
            }
        }
        if start == 0 { nums.len() as i32 } else { longest as i32 }
    }
}
