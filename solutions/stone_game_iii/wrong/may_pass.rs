// expect: wrong-answer
// Starts the best lead at 0, as if a player could refuse to move.

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let mut leads = [0i32; 3];
        for start in (0..stone_value.len()).rev() {
            let (mut best, mut taken) = (0, 0);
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
