# Mistake: Escape routes are spread by two rounds of forward and backward sweeps instead of a search.
# Breaks on: It fails on a way out that changes direction many times.
class Solution:
    def numEnclaves(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        cells = [(r, c) for r in range(m) for c in range(n) if grid[r][c]]
        free = {(r, c) for r, c in cells if r in (0, m - 1) or c in (0, n - 1)}
        for _ in range(2):
            for r, c in cells + cells[::-1]:
                if free & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
                    free.add((r, c))
        return len(cells) - len(free)
