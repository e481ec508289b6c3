// Mistake: The reachable sums are bits of one 128-bit integer.
// Breaks on: It fails on a list whose half total is at least 128.
impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        let mut sums = 1u128;
        for x in nums {
            sums |= sums << x;
        }
        total % 2 == 0 && sums.checked_shr(total as u32 / 2).unwrap_or(0) & 1 == 1
    }
}
