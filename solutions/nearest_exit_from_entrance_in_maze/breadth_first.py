# Search outwards from the entrance, walling up each cell as it enters the
# queue. The first new cell on the border is the nearest exit.
# Time O(n) for n cells, extra space O(n).

from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, columns = len(maze), len(maze[0])
        row, column = entrance
        maze[row][column] = "+"
        queue = deque([(row, column, 0)])
        while queue:
            row, column, steps = queue.popleft()
            for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns and maze[r][c] == ".":
                    if r in (0, rows - 1) or c in (0, columns - 1):
                        return steps + 1
                    maze[r][c] = "+"
                    queue.append((r, c, steps + 1))
        return -1
