# Keep the best balance with a share in hand, and the best without one. The fee is paid on
# selling.
# Time O(n), extra space O(1).


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        holding, free = -prices[0], 0
        for price in prices:
            holding, free = max(holding, free - price), max(free, holding + price - fee)
        return free
