// expect: wrong-answer
// Stops at the first coin that is too large, without sorting.

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0_i32; amount + 1];
        ways[0] = 1;
        for coin in coins.into_iter().take_while(|&coin| coin as usize <= amount) {
            for sum in coin as usize..=amount {
                ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
            }
        }
        ways[amount]
    }
}
