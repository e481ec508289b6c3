# Mistake: Only coast cells with water to their right or below start the search from the first island.
# Breaks on: It fails on a nearest crossing that leaves the first island from a straight left coast.
class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)
        land = [(r, c) for r in range(n) for c in range(n) if grid[r][c]]
        first = [land[0]]
        seen = set(first)

        def around(r, c):
            return [
                (y, x)
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                if 0 <= y < n and 0 <= x < n
            ]

        for cell in first:
            for y, x in around(*cell):
                if grid[y][x] and (y, x) not in seen:
                    seen.add((y, x))
                    first.append((y, x))
        queue = deque(
            (r, c, 0)
            for r, c in first
            if (r + 1, c) not in seen or (r, c + 1) not in seen
        )
        while queue:
            r, c, steps = queue.popleft()
            for y, x in around(r, c):
                if (y, x) not in seen:
                    if grid[y][x]:
                        return steps
                    seen.add((y, x))
                    queue.append((y, x, steps + 1))
        return -1
