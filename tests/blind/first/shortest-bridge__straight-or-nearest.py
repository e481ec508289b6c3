# Mistake: It measures only from the cell of the second island that is nearest to the first island's first cell, and back again.
# Breaks on: Islands whose closest pair is not found by going back and forth between nearest cells.

class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        cells = [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x]
        first, second = cells[:1], set(cells[1:])
        for r, c in first:
            for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if p in second:
                    second.remove(p)
                    first.append(p)

        def dist(p, q):
            return abs(p[0] - q[0]) + abs(p[1] - q[1])

        a = first[0]
        for _ in range(5):
            b = min(second, key=lambda p: dist(a, p))
            a = min(first, key=lambda p: dist(b, p))
        return dist(a, b) - 1
