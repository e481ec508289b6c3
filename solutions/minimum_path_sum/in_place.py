# Overwrite each cell with the least cost of reaching it, which builds on the
# cell above or the cell to its left.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        top = grid[0]
        for column in range(1, len(top)):
            top[column] += top[column - 1]
        for row in range(1, len(grid)):
            above, cells = grid[row - 1], grid[row]
            cells[0] += above[0]
            for column in range(1, len(cells)):
                cells[column] += min(above[column], cells[column - 1])
        return grid[-1][-1]
