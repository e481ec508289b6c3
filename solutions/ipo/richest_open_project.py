# Capital never falls, so always take the most profitable open project. Projects move into a max-
# heap in order of threshold.
# Time O(n log n), space O(n).

import heapq


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        available: list[int] = []  # Profits are negated, as heapq pops the smallest.
        for _ in range(k):
            while locked and locked[-1][0] <= w:
                heapq.heappush(available, -locked.pop()[1])
            if not available:
                break
            w -= heapq.heappop(available)
        return w
