// Fill the groups one after another. The set of numbers used so far fixes how full the open group
// is, so each set needs to be reached only once.
// Time O(n * 2^n), extra space O(2^n).

impl Solution {
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        if total % k != 0 {
            return false;
        }
        let share = total / k;
        // For each set that can be reached, the sum in the open group.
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
