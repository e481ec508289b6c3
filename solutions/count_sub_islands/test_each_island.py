# Sink each island of the second map, noting whether any of its cells is water in the first.
# Time and extra space O(n) for n cells.


class Solution:
    def countSubIslands(self, grid1: list[list[int]], grid2: list[list[int]]) -> int:
        rows, columns = len(grid2), len(grid2[0])

        def sink(row: int, column: int) -> bool:
            """Sinks an island of grid2, and says whether all of it is land in grid1."""
            covered = True
            grid2[row][column] = 0
            stack = [(row, column)]
            while stack:
                row, column = stack.pop()
                covered &= grid1[row][column] == 1
                for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid2[r][c] == 1:
                        grid2[r][c] = 0
                        stack.append((r, c))
            return covered

        return sum(sink(row, column) for row in range(rows) for column in range(columns) if grid2[row][column] == 1)
