# Start a search from every node that no earlier search reached, and count the searches.
# Time and space O(nodes + edges).


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        unseen = set(range(n))
        components = 0
        while unseen:
            components += 1
            pending = [unseen.pop()]
            while pending:
                for other in neighbours[pending.pop()]:
                    if other in unseen:
                        unseen.remove(other)
                        pending.append(other)
        return components
