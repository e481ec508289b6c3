# Mistake: A cell's id is built with the number of rows instead of the number of columns.
# Breaks on: It fails on a grid that is wider than it is tall, where two land cells share an id.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        m, n = len(grid), len(grid[0])
        parent = {}

        def find(x):
            while parent.setdefault(x, x) != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        for r in range(m):
            for c in range(n):
                if grid[r][c] == "1":
                    cell = r * m + c
                    find(cell)
                    if r and grid[r - 1][c] == "1":
                        parent[find(cell)] = find(cell - m)
                    if c and grid[r][c - 1] == "1":
                        parent[find(cell)] = find(cell - 1)
        return len({find(x) for x in parent})
