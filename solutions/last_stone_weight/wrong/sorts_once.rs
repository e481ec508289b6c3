// expect: wrong-answer
// Sorts only at the start, and carries the remainder along.

impl Solution {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        stones.sort_unstable();
        stones.into_iter().rev().fold(0, |left, stone| (left - stone).abs())
    }
}
