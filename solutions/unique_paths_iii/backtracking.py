# Try every walk, blocking each cell while it is in use. A walk counts if it meets the end with no
# cell left over.
# Time O(3^n) for n cells, extra space O(n).


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def walks(row: int, column: int, left: int) -> int:
            """`left` cells must still be visited before the end."""
            if not (0 <= row < rows and 0 <= column < columns) or grid[row][column] == -1:
                return 0
            if grid[row][column] == 2:
                return int(left == 0)
            grid[row][column] = -1
            around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
            count = sum(walks(r, c, left - 1) for r, c in around)
            grid[row][column] = 0
            return count

        cells = [cell for row in grid for cell in row]
        start_row, start_column = divmod(cells.index(1), columns)
        return walks(start_row, start_column, cells.count(0) + 1)
