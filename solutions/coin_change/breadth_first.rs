// Each coin is a step from one amount owed to a smaller one. Search breadth first for the shortest
// way to 0.
// Time O(amount * coins), space O(amount).

use std::collections::VecDeque;

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut seen = vec![false; amount as usize + 1];
        let mut queue = VecDeque::from([(amount, 0)]);
        while let Some((owed, used)) = queue.pop_front() {
            if owed == 0 {
                return used;
            }
            for rest in coins.iter().map(|coin| owed - coin) {
                if rest >= 0 && !seen[rest as usize] {
                    seen[rest as usize] = true;
                    queue.push_back((rest, used + 1));
                }
            }
        }
        -1
    }
}
