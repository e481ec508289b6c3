# Each land cell adds four sides, and each land neighbour above it or to its left hides two.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        perimeter = 0
        for row, cells in enumerate(grid):
            for column, cell in enumerate(cells):
                if cell == 1:
                    perimeter += 4
                    if row > 0 and grid[row - 1][column] == 1:
                        perimeter -= 2
                    if column > 0 and cells[column - 1] == 1:
                        perimeter -= 2
        return perimeter
