# Mistake: A purchase may follow only the sale made exactly two days earlier, not an older one.
# Breaks on: It fails on a second purchase that comes several days after the first sale.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        holding = -prices[0]
        sold = sold_before = best = 0
        for price in prices[1:]:
            holding, sold, sold_before = (
                max(holding, max(sold_before, 0) - price),
                holding + price,
                sold,
            )
            best = max(best, sold)
        return best
