# Any trade is a chain of one-day trades, so collect every rise from one day to the next and skip
# every fall.
# Time O(n), extra space O(1).


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(tomorrow - today, 0) for today, tomorrow in zip(prices, prices[1:]))
