// expect: wrong-answer
// Starts the balance after the second purchase at 0, as if that share cost nothing.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut first_buy, mut first_sale) = (-prices[0], 0);
        let (mut second_buy, mut second_sale) = (0, 0);
        for price in prices {
            first_buy = first_buy.max(-price);
            first_sale = first_sale.max(first_buy + price);
            second_buy = second_buy.max(first_sale - price);
            second_sale = second_sale.max(second_buy + price);
        }
        second_sale
    }
}
