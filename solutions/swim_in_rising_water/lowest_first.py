# Grow the reached area from the start, always by the lowest cell beside it. The highest cell taken
# before the end is the answer.
# Time O(n log n) for n cells, extra space O(n).

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        side = len(grid)
        seen = {(0, 0)}
        shore = [(grid[0][0], 0, 0)]
        time = 0
        while True:
            height, row, column = heappop(shore)
            time = max(time, height)
            if row == column == side - 1:
                return time
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(shore, (grid[r][c], r, c))
