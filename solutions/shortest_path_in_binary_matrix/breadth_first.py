# Search breadth first from the start, blocking each cell as it is queued.
# Time and extra space O(n) for n cells.

from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        last = len(grid) - 1
        if grid[0][0] == 1:
            return -1
        grid[0][0] = 1
        queue = deque([(0, 0, 1)])
        while queue:
            row, column, length = queue.popleft()
            if row == column == last:
                return length
            for r in range(max(row - 1, 0), min(row + 1, last) + 1):
                for c in range(max(column - 1, 0), min(column + 1, last) + 1):
                    if grid[r][c] == 0:
                        grid[r][c] = 1
                        queue.append((r, c, length + 1))
        return -1
