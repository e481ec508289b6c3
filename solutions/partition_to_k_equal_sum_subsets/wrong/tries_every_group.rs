// expect: time-limit
// Tries each number in every group with room, in the given order, so a dead end is met again under
// each renaming of the groups.

impl Solution {
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        total % k == 0 && place(&nums, &mut vec![total / k; k as usize])
    }
}

fn place(nums: &[i32], room: &mut [i32]) -> bool {
    let Some((&number, rest)) = nums.split_first() else {
        return true;
    };
    for group in 0..room.len() {
        if room[group] < number {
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
