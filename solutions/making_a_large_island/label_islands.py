# Label each island and record its area. Filling a water cell then joins the different labels
# beside it.
# Time and extra space O(n) for n cells.

from itertools import product


class Solution:
    def largestIsland(self, grid: list[list[int]]) -> int:
        side = len(grid)

        def neighbours(row: int, column: int) -> list[tuple[int, int]]:
            around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
            return [(r, c) for r, c in around if 0 <= r < side and 0 <= c < side]

        def label(row: int, column: int, mark: int) -> int:
            grid[row][column] = mark
            area, stack = 0, [(row, column)]
            while stack:
                area += 1
                for r, c in neighbours(*stack.pop()):
                    if grid[r][c] == 1:
                        grid[r][c] = mark
                        stack.append((r, c))
            return area

        # Indexed by label. Labels start at 2, after water and unlabelled land.
        areas = [0, 0]
        for row, column in product(range(side), repeat=2):
            if grid[row][column] == 1:
                areas.append(label(row, column, len(areas)))

        largest = max(areas)
        for row, column in product(range(side), repeat=2):
            if grid[row][column] == 0:
                labels = {grid[r][c] for r, c in neighbours(row, column)}
                largest = max(largest, 1 + sum(areas[mark] for mark in labels))
        return largest
