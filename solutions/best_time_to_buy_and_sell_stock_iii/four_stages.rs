// Keep the best balance after each of the four steps: buy, sell, buy again and sell again.
// Time O(n), extra space O(1).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut first_buy, mut first_sale) = (-prices[0], 0);
        let (mut second_buy, mut second_sale) = (-prices[0], 0);
        for price in prices {
            first_buy = first_buy.max(-price);
            first_sale = first_sale.max(first_buy + price);
            second_buy = second_buy.max(first_sale - price);
            second_sale = second_sale.max(second_buy + price);
        }
        second_sale
    }
}
