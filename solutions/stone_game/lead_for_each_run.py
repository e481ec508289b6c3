# For each run of piles, find the lead that the player to move can force: an end pile, less the
# opponent's lead on the rest.
# Time O(n^2), extra space O(n).


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        # After each round, leads[start] is for the run of `length` piles from `start`.
        leads = piles.copy()
        for length in range(2, len(piles) + 1):
            for start in range(len(piles) - length + 1):
                take_left = piles[start] - leads[start + 1]
                take_right = piles[start + length - 1] - leads[start]
                leads[start] = max(take_left, take_right)
        return leads[0] > 0
