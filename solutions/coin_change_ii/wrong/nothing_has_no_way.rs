// expect: wrong-answer
// Says that an amount of 0 cannot be paid.

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        if amount == 0 {
            return 0;
        }
        let amount = amount as usize;
        let mut ways = vec![0_i32; amount + 1];
        ways[0] = 1;
        for coin in coins {
            for sum in coin as usize..=amount {
                ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
            }
        }
        ways[amount]
    }
}
