# Mistake: It tries only buying at the lowest price and selling at the highest price.
# Breaks on: A best trade that uses neither the lowest nor the highest price.

class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        low = prices.index(min(prices))
        high = len(prices) - 1 - prices[::-1].index(max(prices))
        return max(
            max(prices[low:]) - prices[low], prices[high] - min(prices[: high + 1])
        )
