# Mistake: When two sets are joined, the flag for touching the border is not carried to the new root.
# Breaks on: It fails on an island whose border cell is joined under another root.
class Solution:
    def closedIsland(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        parent = {}
        open_roots = set()

        def find(cell):
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for r in range(m):
            for c in range(n):
                if grid[r][c]:
                    continue
                parent[r, c] = (r, c)
                for other in ((r - 1, c), (r, c - 1)):
                    if other in parent:
                        parent[find((r, c))] = find(other)
                if r in (0, m - 1) or c in (0, n - 1):
                    open_roots.add(find((r, c)))
        return len({find(cell) for cell in parent} - open_roots)
