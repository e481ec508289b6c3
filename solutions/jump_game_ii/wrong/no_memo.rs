// expect: time-limit
// Tries every jump from every index, and remembers no result.

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        fn fewest(nums: &[i32]) -> Option<i32> {
            if nums.len() == 1 {
                return Some(0);
            }
            let longest = (nums[0] as usize).min(nums.len() - 1);
            Some(1 + (1..=longest).filter_map(|jump| fewest(&nums[jump..])).min()?)
        }
        fewest(&nums).unwrap()
    }
}
