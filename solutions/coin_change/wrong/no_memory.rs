// expect: time-limit
// Tries every sequence of coins.

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        Self::fewest(&coins, amount).unwrap_or(-1)
    }

    fn fewest(coins: &[i32], owed: i32) -> Option<i32> {
        if owed == 0 {
            return Some(0);
        }
        coins
            .iter()
            .filter(|&&coin| coin <= owed)
            .filter_map(|coin| Self::fewest(coins, owed - coin))
            .min()
            .map(|used| used + 1)
    }
}
