# Mistake: For each coin only the greatest count and the two below it are tried.
# Breaks on: It fails on a best way that takes far fewer of the largest coin than fit.
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        coins.sort(reverse=True)

        @cache
        def fewest(i, rest):
            if rest == 0:
                return 0
            if i == len(coins):
                return math.inf
            most = rest // coins[i]
            return min(
                k + fewest(i + 1, rest - k * coins[i])
                for k in range(max(most - 2, 0), most + 1)
            )

        best = fewest(0, amount)
        return -1 if best == math.inf else best
