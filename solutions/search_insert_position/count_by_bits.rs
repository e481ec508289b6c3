// The answer is the number of smaller items. Build it from its highest bit down, keeping each bit
// that still covers only smaller items.
// Time O(log n), space O(1).

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        let mut smaller = 0;
        for bit in (0..=nums.len().ilog2()).rev() {
            let count = smaller + (1 << bit);
            if count <= nums.len() && nums[count - 1] < target {
                smaller = count;
            }
        }
        smaller as i32
    }
}
