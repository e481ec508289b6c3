// Count the ways for every amount, admitting one coin value at a time so that order plays no part.
// Counts that saturate never reach the answer.
// Time O(amount * coins), space O(amount).

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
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
