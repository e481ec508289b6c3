// expect: wrong-answer
// Always makes the move that is worth most now.

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let (mut lead, mut sign, mut start) = (0i32, 1, 0);
        while start < stone_value.len() {
            let (taken, end) = (start + 1..=stone_value.len().min(start + 3))
                .map(|end| (stone_value[start..end].iter().sum::<i32>(), end))
                .max()
                .unwrap();
            lead += sign * taken;
            sign = -sign;
            start = end;
        }
        match lead.signum() {
            1 => "Alice",
            -1 => "Bob",
            _ => "Tie",
        }
        .to_string()
    }
}
