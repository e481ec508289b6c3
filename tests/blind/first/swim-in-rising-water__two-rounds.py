# Mistake: The times are relaxed by two pairs of forward and backward sweeps, and not until nothing changes.
# Breaks on: A best route that turns back many times.

class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        cells = [(r, c) for r in range(n) for c in range(n)]
        time = {(0, 0): grid[0][0]}
        for order in (cells, cells[::-1]) * 2:
            for r, c in order:
                near = min(
                    time.get(p, n * n)
                    for p in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                )
                time[r, c] = max(near, grid[r][c])
        return time[n - 1, n - 1]
