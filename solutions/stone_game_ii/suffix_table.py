# The player to move gets all the stones that are left, less the opponent's best from the next
# position. Cache that by first pile and by M.
# Time O(n^3), space O(n^2).

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        remaining = list(accumulate(reversed(piles)))[::-1]

        @cache
        def best(start: int, limit: int) -> int:
            if start + 2 * limit >= len(piles):
                return remaining[start]
            opponent = min(best(start + taken, max(limit, taken)) for taken in range(1, 2 * limit + 1))
            return remaining[start] - opponent

        return best(0, 1)
