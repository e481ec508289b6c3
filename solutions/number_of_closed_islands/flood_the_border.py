# Flood the islands that touch the border. Every island that is left is closed.
# Time and extra space O(n) for n cells.


class Solution:
    def closedIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, column: int) -> None:
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 0:
                    grid[r][c] = 1
                    stack += (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)

        for row in range(rows):
            sink(row, 0)
            sink(row, columns - 1)
        for column in range(columns):
            sink(0, column)
            sink(rows - 1, column)

        closed = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == 0:
                    closed += 1
                    sink(row, column)
        return closed
