# Mistake: Reachability is spread by a fixed pair of forward and backward sweeps, repeated twice.
# Breaks on: A long corridor to the border that turns back many times.

class Solution:
    def numEnclaves(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        cells = [(r, c) for r in range(m) for c in range(n) if grid[r][c]]
        for order in (cells, cells[::-1]) * 2:
            for r, c in order:
                if (
                    r in (0, m - 1)
                    or c in (0, n - 1)
                    or 2
                    in (grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1])
                ):
                    grid[r][c] = 2
        return sum(row.count(1) for row in grid)
