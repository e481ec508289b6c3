// expect: wrong-answer
// Always takes the largest coin that fits.

impl Solution {
    pub fn coin_change(mut coins: Vec<i32>, mut amount: i32) -> i32 {
        coins.sort_unstable();
        let mut used = 0;
        for coin in coins.iter().rev() {
            used += amount / coin;
            amount %= coin;
        }
        if amount == 0 { used } else { -1 }
    }
}
