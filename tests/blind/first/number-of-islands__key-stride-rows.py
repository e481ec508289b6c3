# Mistake: Cells are numbered with a stride of 256, though a row can be 300 wide.
# Breaks on: A grid wider than 256 columns with land in two cells that share a number.

class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        m, n = len(grid), len(grid[0])
        seen = set()

        def claim(r, c):
            key = (r << 8) + c
            if not (0 <= r < m and 0 <= c < n) or grid[r][c] == "0" or key in seen:
                return False
            seen.add(key)
            return True

        count = 0
        for r in range(m):
            for c in range(n):
                if claim(r, c):
                    count += 1
                    stack = [(r, c)]
                    while stack:
                        i, j = stack.pop()
                        stack += [
                            p
                            for p in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))
                            if claim(*p)
                        ]
        return count
