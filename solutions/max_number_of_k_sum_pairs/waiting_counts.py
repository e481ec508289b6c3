# Count the values that still wait for a partner. Each new value takes one if it can, and
# otherwise waits too.
# Time O(n), space O(n).

from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting: Counter[int] = Counter()
        pairs = 0
        for value in nums:
            if waiting[k - value] > 0:
                waiting[k - value] -= 1
                pairs += 1
            else:
                waiting[value] += 1
        return pairs
