// expect: wrong-answer
// Searches for one group at a time, largest numbers first, and never takes a finished group apart.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        nums.sort_unstable_by(|a, b| b.cmp(a));
        total % k == 0 && (0..k).all(|_| take(&mut nums, 0, total / k))
    }
}

/// Removes the first group it finds that adds up to `left`.
fn take(items: &mut Vec<i32>, start: usize, left: i32) -> bool {
    if left == 0 {
        return true;
    }
    for index in start..items.len() {
        if items[index] <= left && take(items, index + 1, left - items[index]) {
            items.remove(index);
            return true;
        }
    }
    false
}
