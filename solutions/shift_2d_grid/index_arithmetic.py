# In reading order, each value moves k places on and wraps at the end. Write it straight to its
# new cell.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def shiftGrid(self, grid: list[list[int]], k: int) -> list[list[int]]:
        rows, columns = len(grid), len(grid[0])
        shifted = [[0] * columns for _ in range(rows)]
        for row, values in enumerate(grid):
            for column, value in enumerate(values):
                target = (row * columns + column + k) % (rows * columns)
                shifted[target // columns][target % columns] = value
        return shifted
