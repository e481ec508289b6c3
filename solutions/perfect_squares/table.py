# A best sum is some square plus a best sum for the rest. Fill in the totals
# from 0 upwards.
# Time O(n sqrt n), extra space O(n).

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = [root * root for root in range(1, isqrt(n) + 1)]
        fewest = [0]
        for total in range(1, n + 1):
            fewest.append(1 + min([fewest[total - square] for square in squares[: isqrt(total)]]))
        return fewest[n]
