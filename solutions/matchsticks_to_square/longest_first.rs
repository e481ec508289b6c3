// Give each stick, longest first, to a side that has room for it, and backtrack. Sides with equal
// room are interchangeable, so only the first of them is tried.
// Time O(4^n) at worst, extra space O(n).

impl Solution {
    pub fn makesquare(mut matchsticks: Vec<i32>) -> bool {
        let total: i32 = matchsticks.iter().sum();
        matchsticks.sort_unstable_by(|a, b| b.cmp(a));
        total % 4 == 0 && place(&matchsticks, &mut [total / 4; 4])
    }
}

fn place(sticks: &[i32], room: &mut [i32; 4]) -> bool {
    let Some((&stick, rest)) = sticks.split_first() else {
        return true;
    };
    for side in 0..4 {
        if room[side] < stick || room[..side].contains(&room[side]) {
            continue;
        }
        room[side] -= stick;
        if place(rest, room) {
            return true;
        }
        room[side] += stick;
    }
    false
}
