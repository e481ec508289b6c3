# expect: wrong-answer
# Starts the best lead at -10^7, but a player can fall further behind than that.
class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        leads = [0] * (n + 1)
        for start in reversed(range(n)):
            best, taken = -(10**7), 0
            for end in range(start, min(n, start + 3)):
                taken += stoneValue[end]
                best = max(best, taken - leads[end + 1])
            leads[start] = best
        return "Alice" if leads[0] > 0 else "Bob" if leads[0] < 0 else "Tie"
