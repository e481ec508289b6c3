# For each number of trades, keep the best balance with a share in hand and the best without one.
# Time O(n * k), extra space O(k).


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        holding = [-prices[0]] * (k + 1)
        free = [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                holding[trade] = max(holding[trade], free[trade - 1] - price)
                free[trade] = max(free[trade], holding[trade] + price)
        return free[k]
