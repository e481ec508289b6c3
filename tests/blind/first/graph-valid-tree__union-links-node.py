# Mistake: A union attaches the second node itself, and not its root, below the first root.
# Breaks on: A cycle closed through a node that was moved out of its earlier set.

class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        parent = list(range(n))

        def find(v):
            while parent[v] != v:
                v = parent[v]
            return v

        for a, b in edges:
            x, y = find(a), find(b)
            if x == y:
                return False
            parent[b] = x
        return True
