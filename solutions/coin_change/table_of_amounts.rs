// The fewest coins for an amount is one more than the fewest for what is left after some coin.
// Fill in all amounts, admitting one coin value at a time.
// Time O(amount * coins), space O(amount).

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let (impossible, amount) = (amount + 1, amount as usize);
        let mut fewest = vec![impossible; amount + 1];
        fewest[0] = 0;
        for coin in coins {
            for sum in coin as usize..=amount {
                fewest[sum] = fewest[sum].min(fewest[sum - coin as usize] + 1);
            }
        }
        if fewest[amount] == impossible { -1 } else { fewest[amount] }
    }
}
