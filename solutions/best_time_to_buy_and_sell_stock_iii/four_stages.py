# Keep the best balance after each of the four steps: buy, sell, buy again and sell again.
# Time O(n), extra space O(1).


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        first_buy = second_buy = -prices[0]
        first_sale = second_sale = 0
        for price in prices:
            first_buy = max(first_buy, -price)
            first_sale = max(first_sale, first_buy + price)
            second_buy = max(second_buy, first_sale - price)
            second_sale = max(second_sale, second_buy + price)
        return second_sale
