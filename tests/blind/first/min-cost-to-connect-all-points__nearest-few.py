# Mistake: Kruskal is given only the edges from each point to its twenty nearest neighbours.
# Breaks on: Two far clusters of more than twenty points each.

class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        edges = []
        for i, (x, y) in enumerate(points):
            edges += sorted(
                (abs(x - a) + abs(y - b), i, j)
                for j, (a, b) in enumerate(points)
                if j != i
            )[:20]
        parent = list(range(len(points)))

        def find(x):
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        total = 0
        for cost, i, j in sorted(edges):
            a, b = find(i), find(j)
            if a != b:
                parent[a] = b
                total += cost
        return total
