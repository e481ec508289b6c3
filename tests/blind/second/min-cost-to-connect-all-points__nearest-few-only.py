# Mistake: Only the ten nearest neighbours of each point are considered as cables.
# Breaks on: It fails on two distant clusters of eleven points each.
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        edges = []
        for i, (x, y) in enumerate(points):
            cables = [
                (abs(x - a) + abs(y - b), i, j)
                for j, (a, b) in enumerate(points)
                if j != i
            ]
            edges += heapq.nsmallest(10, cables)
        parent = list(range(len(points)))

        def find(x):
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        total = 0
        for cost, i, j in sorted(edges):
            if find(i) != find(j):
                parent[find(i)] = find(j)
                total += cost
        return total
