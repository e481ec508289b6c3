# Prim's algorithm: keep each outside point's distance to the tree, add the nearest point, and
# update the rest.
# Time O(n^2), space O(n).


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        outside = [(abs(a - x) + abs(b - y), a, b) for a, b in points[1:]]
        total = 0
        while outside:
            nearest = min(outside)
            outside.remove(nearest)
            cost, x, y = nearest
            total += cost
            outside = [(min(distance, abs(a - x) + abs(b - y)), a, b) for distance, a, b in outside]
        return total
