# The best sale on a day follows a purchase at the lowest price before it.
# Time O(n), space O(1).


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = prices[0], 0
        for price in prices:
            lowest = min(lowest, price)
            best = max(best, price - lowest)
        return best
