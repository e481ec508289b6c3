# expect: wrong-answer
# Tries only the 28 largest squares that fit, which misses a sum of two that are nearly equal.

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        def splits(rest: int, terms: int) -> bool:
            root = isqrt(rest)
            if root * root == rest:
                return True
            sides = range(root, max(0, root - 28), -1)
            return terms > 1 and any(splits(rest - side * side, terms - 1) for side in sides)

        return next((terms for terms in (1, 2, 3) if splits(n, terms)), 4)
