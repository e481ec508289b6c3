// expect: wrong-answer
// Takes the two greatest unbroken climbs, although a trade may be held through a dip.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut climbs: Vec<i32> = prices.chunk_by(|a, b| a <= b).map(|run| run[run.len() - 1] - run[0]).collect();
        climbs.sort_unstable();
        climbs.iter().rev().take(2).sum()
    }
}
