# One breadth first search starts from all the gates together, so each room is first reached from
# its nearest gate.
# Time and extra space O(n) for n cells.

from collections import deque


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        empty = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        queue = deque((r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0)
        while queue:
            row, column = queue.popleft()
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == empty:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
