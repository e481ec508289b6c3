# Mistake: The simulation runs for at most rows plus columns minutes.
# Breaks on: A winding line of oranges.

class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        fresh = {(r, c) for r in range(m) for c in range(n) if grid[r][c] == 1}
        front = {(r, c) for r in range(m) for c in range(n) if grid[r][c] == 2}
        for minute in range(m + n + 1):
            if not fresh:
                return minute
            front = {
                p
                for r, c in front
                for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            } & fresh
            fresh -= front
        return -1
