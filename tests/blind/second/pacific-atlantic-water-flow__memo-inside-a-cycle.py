# Mistake: The oceans reached from a cell are cached while its level neighbours are still being searched.
# Breaks on: It fails on level cells that drain only through the cell that was entered first.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])
        memo = {}

        def oceans(r, c):
            if (r, c) in memo:
                return memo[r, c]
            memo[r, c] = (r == 0 or c == 0) | (r == m - 1 or c == n - 1) << 1
            for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
                if 0 <= y < m and 0 <= x < n and heights[y][x] <= heights[r][c]:
                    memo[r, c] |= oceans(y, x)
            return memo[r, c]

        return [[r, c] for r in range(m) for c in range(n) if oceans(r, c) == 3]
