// The fewest jumps from an index is one more than the fewest from any index in its range.
// Time O(n * longest jump), space O(n).

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let last = nums.len() - 1;
        let mut fewest = vec![0_i32; nums.len()];
        for index in (0..last).rev() {
            let landings = &fewest[index + 1..=last.min(index + nums[index] as usize)];
            fewest[index] = landings.iter().copied().fold(i32::MAX, i32::min).saturating_add(1);
        }
        fewest[0]
    }
}
