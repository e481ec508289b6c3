# The lead of the player to move is the value taken, less the opponent's lead from what is left.
# Work backwards, keeping the leads of the next three positions.
# Time O(n), space O(1).

from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        leads = [0, 0, 0]
        for start in reversed(range(len(stoneValue))):
            moves = accumulate(stoneValue[start : start + 3])
            best = max(taken - opponent for taken, opponent in zip(moves, leads))
            leads = [best, leads[0], leads[1]]
        if leads[0] == 0:
            return "Tie"
        return "Alice" if leads[0] > 0 else "Bob"
