// Count how far into its run each item is, and keep the first two.
// Time O(n), space O(1).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let (mut previous, mut copies) = (None, 0_u32);
        nums.retain(|&value| {
            copies = if previous == Some(value) { copies + 1 } else { 1 };
            previous = Some(value);
            copies <= 2
        });
        nums.len() as i32
    }
}
