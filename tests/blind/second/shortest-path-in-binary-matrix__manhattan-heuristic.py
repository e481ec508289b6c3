# Mistake: The A* search uses the Manhattan distance, which overestimates when diagonal steps are allowed.
# Breaks on: It fails on a grid where the route that looks nearest is longer.
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0]:
            return -1
        heap = [(0, 1, 0, 0)]
        while heap:
            _, length, r, c = heapq.heappop(heap)
            if grid[r][c]:
                continue
            if r == c == n - 1:
                return length
            grid[r][c] = 1
            for y in range(max(r - 1, 0), min(r + 2, n)):
                for x in range(max(c - 1, 0), min(c + 2, n)):
                    if not grid[y][x]:
                        estimate = length + (n - 1 - y) + (n - 1 - x)
                        heapq.heappush(heap, (estimate, length + 1, y, x))
        return -1
