// expect: time-limit
// Marks an unsolved position with 0, so positions that tie are searched again and again.

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        match lead(&stone_value, &mut vec![0; stone_value.len() + 1]).signum() {
            1 => "Alice",
            -1 => "Bob",
            _ => "Tie",
        }
        .to_string()
    }
}

fn lead(stones: &[i32], known: &mut [i32]) -> i32 {
    if stones.is_empty() || known[stones.len()] != 0 {
        return known[stones.len()];
    }
    let (mut best, mut taken) = (i32::MIN, 0);
    for count in 1..=stones.len().min(3) {
        taken += stones[count - 1];
        best = best.max(taken - lead(&stones[count..], known));
    }
    known[stones.len()] = best;
    best
}
