# Remove all the leaves, layer by layer. The last one or two nodes are the
# centre of the tree.
# Time O(n), extra space O(n).


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[set[int]] = [set() for _ in range(n)]
        for first, second in edges:
            neighbours[first].add(second)
            neighbours[second].add(first)

        leaves = [node for node in range(n) if len(neighbours[node]) <= 1]
        remaining = n
        while remaining > 2:
            remaining -= len(leaves)
            new_leaves = []
            for leaf in leaves:
                neighbour = neighbours[leaf].pop()
                neighbours[neighbour].remove(leaf)
                if len(neighbours[neighbour]) == 1:
                    new_leaves.append(neighbour)
            leaves = new_leaves
        return leaves
