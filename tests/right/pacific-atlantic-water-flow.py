# Search uphill from each ocean, and keep the cells that both searches reach. It takes O(mn) time and space.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])
        pacific, atlantic = set(), set()

        def dfs(r, c, seen, previous):
            if r < 0 or c < 0 or r == m or c == n or (r, c) in seen or heights[r][c] < previous:
                return
            seen.add((r, c))
            dfs(r + 1, c, seen, heights[r][c])
            dfs(r - 1, c, seen, heights[r][c])
            dfs(r, c + 1, seen, heights[r][c])
            dfs(r, c - 1, seen, heights[r][c])

        for c in range(n):
            dfs(0, c, pacific, 0)
            dfs(m - 1, c, atlantic, 0)
        for r in range(m):
            dfs(r, 0, pacific, 0)
            dfs(r, n - 1, atlantic, 0)
        return list(pacific & atlantic)
