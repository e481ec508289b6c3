# Number the cells in reading order, and move each k places on, wrapping round. It takes O(mn) time.
class Solution:
    def shiftGrid(self, grid: List[List[int]], k: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        result = [[0] * n for _ in range(m)]
        for r in range(m):
            for c in range(n):
                row, col = divmod((r * n + c + k) % (m * n), n)
                result[row][col] = grid[r][c]
        return result
