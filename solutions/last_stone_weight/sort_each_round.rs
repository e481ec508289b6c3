// Sort before every collision. A stone of weight 0 changes nothing, so it can
// stand for no stone.
// Time O(n^2 log n), extra space O(1).

impl Solution {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        for last in (1..stones.len()).rev() {
            stones[..=last].sort_unstable();
            stones[last - 1] = stones[last] - stones[last - 1];
        }
        stones[0]
    }
}
