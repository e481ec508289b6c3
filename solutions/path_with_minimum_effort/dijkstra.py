# Dijkstra's algorithm, where a route costs its worst step. The cell with the
# least known effort cannot be reached more gently.
# Time O(n log n) for n cells, extra space O(n).

from heapq import heappop, heappush
from math import inf


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, columns = len(heights), len(heights[0])
        best = {(0, 0): 0}
        heap = [(0, 0, 0)]
        while True:
            effort, row, column = heappop(heap)
            if (row, column) == (rows - 1, columns - 1):
                return effort
            if effort > best[row, column]:
                continue
            for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns:
                    offer = max(effort, abs(heights[r][c] - heights[row][column]))
                    if offer < best.get((r, c), inf):
                        best[r, c] = offer
                        heappush(heap, (offer, r, c))
