# A graph is a tree exactly when it has n - 1 edges and a search from one node reaches all.
# Time O(n), space O(n).


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = {0}
        pending = [0]
        while pending:
            for other in neighbours[pending.pop()]:
                if other not in seen:
                    seen.add(other)
                    pending.append(other)
        return len(seen) == n
