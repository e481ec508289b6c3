// expect: time-limit
// Tries all 2^n ways to give the stones signs.

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        least(&stones, 0)
    }
}

fn least(stones: &[i32], gap: i32) -> i32 {
    match stones {
        [] => gap.abs(),
        [stone, rest @ ..] => least(rest, gap + stone).min(least(rest, gap - stone)),
    }
}
