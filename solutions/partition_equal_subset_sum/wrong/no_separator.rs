// expect: wrong-answer
// Remembers the dead ends of a search under a key of the position and the sum
// still wanted, as text. Nothing separates them, so (2, 150) is given up once
// (21, 50) has failed.

use std::collections::HashSet;

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        if total % 2 == 1 {
            return false;
        }
        let mut seen = HashSet::new();
        let mut pending = vec![(0, total / 2)];
        while let Some((index, wanted)) = pending.pop() {
            if wanted == 0 {
                return true;
            }
            if wanted > 0 && index < nums.len() && seen.insert(format!("{index}{wanted}")) {
                pending.push((index + 1, wanted));
                pending.push((index + 1, wanted - nums[index]));
            }
        }
        false
    }
}
