class Solution:
    def totalNQueens(self, n: int) -> int:
        if n == 1:
            return 1

        def go(r, cols, d1, d2):
            if r == n:
                return 1
            ways = 0
            for c in range((n + 1) // 2 if r == 0 else n):
                b = 1 << c
                if not b & (cols | d1 | d2):
                    ways += go(r + 1, cols | b, (d1 | b) << 1, (d2 | b) >> 1)
            return ways

        return 2 * go(0, 0, 0, 0)
