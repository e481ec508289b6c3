# Mistake: Leaves are peeled in a single pass over the edges, so long tails stay in the graph.
# Breaks on: It fails on a tail of two edges that comes after the cycle.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        degree = Counter(node for edge in edges for node in edge)
        kept = []
        for a, b in edges:
            if degree[a] == 1 or degree[b] == 1:
                degree[a] -= 1
                degree[b] -= 1
            else:
                kept.append([a, b])
        return kept[-1]
