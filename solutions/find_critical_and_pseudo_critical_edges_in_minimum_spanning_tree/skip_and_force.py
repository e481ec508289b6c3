# Run Kruskal's algorithm without each edge, and again with that edge taken
# first, and compare the weights with the best.
# Time O(m^2 log n) at worst for m edges, extra space O(m).

from typing import Optional


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        def tree_weight(indices: list[int]) -> Optional[int]:
            parents = list(range(n))

            def find(node: int) -> int:
                while parents[node] != node:
                    parents[node] = parents[parents[node]]
                    node = parents[node]
                return node

            total, pieces = 0, n
            for index in indices:
                first, second, weight = edges[index]
                first, second = find(first), find(second)
                if first != second:
                    parents[first] = second
                    total += weight
                    pieces -= 1
            return total if pieces == 1 else None

        order = sorted(range(len(edges)), key=lambda index: edges[index][2])
        best = tree_weight(order)
        critical, pseudo_critical = [], []
        for index in order:
            others = [other for other in order if other != index]
            if tree_weight(others) != best:
                critical.append(index)
            elif tree_weight([index, *others]) == best:
                pseudo_critical.append(index)
        return [critical, pseudo_critical]
