// Give each number, largest first, to a group that has room for it, and backtrack. Of groups with
// equal room, only the first is tried.
// Time O(k^n) at worst, extra space O(n).

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        nums.sort_unstable_by(|a, b| b.cmp(a));
        total % k == 0 && place(&nums, &mut vec![total / k; k as usize])
    }
}

fn place(nums: &[i32], room: &mut [i32]) -> bool {
    let Some((&number, rest)) = nums.split_first() else {
        return true;
    };
    for group in 0..room.len() {
        if room[group] < number || room[..group].contains(&room[group]) {
            continue;
        }
        room[group] -= number;
        if place(rest, room) {
            return true;
        }
        room[group] += number;
    }
    false
}
