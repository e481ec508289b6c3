// expect: wrong-answer
// Does not test that k divides the total, so a left-over number may start an extra group.

impl Solution {
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        let share = total / k;
        let mut filled = vec![None; 1 << nums.len()];
        filled[0] = Some(0);
        for used in 0..filled.len() {
            let Some(sum) = filled[used] else { continue };
            for (index, &number) in nums.iter().enumerate() {
                if used & (1 << index) == 0 && sum + number <= share {
                    filled[used | (1 << index)] = Some((sum + number) % share);
                }
            }
        }
        filled[filled.len() - 1].is_some()
    }
}
