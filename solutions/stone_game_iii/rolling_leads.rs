// The lead of the player to move is the value taken, less the opponent's lead from what is left.
// Work backwards, keeping the leads of the next three positions.
// Time O(n), space O(1).

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let mut leads = [0i32; 3];
        for start in (0..stone_value.len()).rev() {
            let (mut best, mut taken) = (i32::MIN, 0);
            for (value, opponent) in stone_value[start..].iter().zip(leads) {
                taken += value;
                best = best.max(taken - opponent);
            }
            leads = [best, leads[0], leads[1]];
        }
        match leads[0].signum() {
            1 => "Alice",
            -1 => "Bob",
            _ => "Tie",
        }
        .to_string()
    }
}
