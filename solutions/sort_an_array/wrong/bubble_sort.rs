// expect: time-limit
// Swaps neighbours until the list is in order: O(n^2).

impl Solution {
    pub fn sort_array(mut nums: Vec<i32>) -> Vec<i32> {
        for end in (1..nums.len()).rev() {
            for index in 0..end {
                if nums[index] > nums[index + 1] {
                    nums.swap(index, index + 1);
                }
            }
        }
        nums
    }
}
