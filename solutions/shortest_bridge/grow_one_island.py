# Mark one island, then search breadth first from all of it at once. The layers of water crossed
# before other land appears are the bridge.
# Time and extra space O(n) for n cells.

from collections import deque


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        side = len(grid)
        reached = 2

        def neighbours(row: int, column: int) -> list[tuple[int, int]]:
            around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
            return [(r, c) for r, c in around if 0 <= r < side and 0 <= c < side]

        row, column = next((r, c) for r in range(side) for c in range(side) if grid[r][c] == 1)
        grid[row][column] = reached
        stack = [(row, column)]
        queue: deque[tuple[int, int, int]] = deque()
        while stack:
            row, column = stack.pop()
            queue.append((row, column, 0))
            for r, c in neighbours(row, column):
                if grid[r][c] == 1:
                    grid[r][c] = reached
                    stack.append((r, c))

        while True:  # the second island is sure to be found
            row, column, length = queue.popleft()
            for r, c in neighbours(row, column):
                if grid[r][c] == 1:
                    return length
                if grid[r][c] == 0:
                    grid[r][c] = reached
                    queue.append((r, c, length + 1))
