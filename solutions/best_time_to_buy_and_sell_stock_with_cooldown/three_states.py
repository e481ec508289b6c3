# Keep the best balance while holding a share, on the day of a sale, and when free to buy.
# Time O(n), space O(1).


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, just_sold, free = -prices[0], 0, 0
        for price in prices:
            holding, just_sold, free = max(holding, free - price), holding + price, max(free, just_sold)
        return max(free, just_sold)
