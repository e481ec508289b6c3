# Walk the tree outwards from city 0, ignoring directions. Each road that points
# the way of the walk must be reversed.
# Time O(n), extra space O(n).


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        roads: list[list[tuple[int, bool]]] = [[] for _ in range(n)]
        for start, end in connections:
            roads[start].append((end, True))
            roads[end].append((start, False))

        reversals = 0
        stack = [(0, -1)]
        while stack:
            city, parent = stack.pop()
            for neighbour, points_away in roads[city]:
                if neighbour != parent:
                    reversals += points_away
                    stack.append((neighbour, city))
        return reversals
