# Join the ends of each edge in order. The first edge whose ends are already connected is the last
# one of the cycle.
# Time O(n log n), space O(n).


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parents = list(range(len(edges) + 1))

        def root(node: int) -> int:
            while parents[node] != node:
                parents[node] = parents[parents[node]]
                node = parents[node]
            return node

        for a, b in edges:
            root_a, root_b = root(a), root(b)
            if root_a == root_b:
                return [a, b]
            parents[root_a] = root_b
        return []
