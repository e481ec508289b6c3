# Label and measure the islands, then add up those around each water cell. It takes O(n^2) time and space.
class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def dfs(r, c, label):
            if r < 0 or c < 0 or r == n or c == n or grid[r][c] != 1:
                return 0
            grid[r][c] = label
            return 1 + dfs(r + 1, c, label) + dfs(r - 1, c, label) + dfs(r, c + 1, label) + dfs(r, c - 1, label)

        sizes = {0: 0}
        label = 2
        for r in range(n):
            for c in range(n):
                if grid[r][c] == 1:
                    sizes[label] = dfs(r, c, label)
                    label += 1

        best = max(sizes.values())
        for r in range(n):
            for c in range(n):
                if grid[r][c] == 0:
                    around = set()
                    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                        if 0 <= nr < n and 0 <= nc < n:
                            around.add(grid[nr][nc])
                    best = max(best, 1 + sum(sizes[island] for island in around))
        return best
