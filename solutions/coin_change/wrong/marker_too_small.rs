// expect: wrong-answer
// Marks unreachable sums with the amount itself, which can be a real answer.

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let (impossible, amount) = (amount, amount as usize);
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
