# Mistake: Each cell tries only the rectangle of its full height and the one of its full width.
# Breaks on: It fails on a best rectangle that uses neither the full height nor the full width at its corner.
class Solution:
    def maximalRectangle(self, matrix: List[List[str]]) -> int:
        m, n = len(matrix), len(matrix[0])
        up = [[0] * (n + 1) for _ in range(m + 1)]
        left = [[0] * (n + 1) for _ in range(m + 1)]
        best = 0
        for r in range(1, m + 1):
            for c in range(1, n + 1):
                if matrix[r - 1][c - 1] == "1":
                    h = up[r][c] = up[r - 1][c] + 1
                    w = left[r][c] = left[r][c - 1] + 1
                    tall = h * min(left[r - i][c] for i in range(h))
                    wide = w * min(up[r][c - w + 1 : c + 1])
                    best = max(best, tall, wide)
        return best
