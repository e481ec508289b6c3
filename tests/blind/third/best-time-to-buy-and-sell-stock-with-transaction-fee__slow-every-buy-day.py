class Solution:
    def maxProfit(self, prices: List[int], fee: int) -> int:
        n = len(prices)
        best = [0] * (n + 1)
        for i in range(n):
            best[i + 1] = best[i]
            for j in range(i):
                if prices[i] - prices[j] > fee:
                    best[i + 1] = max(best[i + 1], best[j] + prices[i] - prices[j] - fee)
        return best[n]
