# In sorted order, the potions that succeed with a spell form a suffix. Binary
# search finds where it starts.
# Time O((n + m) log m), extra space O(1) besides the sort and the answer.

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in spells:
            needed = (success + spell - 1) // spell  # The quotient, rounded up.
            counts.append(len(potions) - bisect_left(potions, needed))
        return counts
