# Mistake: Reachable sums are a bit set that is shifted by every coin, however large.
# Breaks on: A coin of about two billion.

class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        mask = (1 << (amount + 1)) - 1
        reach, count = 1, 0
        while not reach >> amount & 1:
            grown = reach
            for coin in coins:
                grown |= (reach << coin) & mask
            if grown == reach:
                return -1
            reach, count = grown, count + 1
        return count
