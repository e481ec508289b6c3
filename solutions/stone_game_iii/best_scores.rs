// The player to move scores all that is left, less the smallest score that a move can leave the
// opponent. Compare Alice's score with the rest of the total.
// Time O(n), space O(n).

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let count = stone_value.len();
        let mut scores = vec![0; count + 1];
        let mut remaining = 0;
        for (start, value) in stone_value.iter().enumerate().rev() {
            remaining += value;
            scores[start] = remaining - scores[start + 1..].iter().take(3).min().unwrap();
        }
        let (alice, bob) = (scores[0], remaining - scores[0]);
        match (alice - bob).signum() {
            1 => "Alice",
            -1 => "Bob",
            _ => "Tie",
        }
        .to_string()
    }
}
