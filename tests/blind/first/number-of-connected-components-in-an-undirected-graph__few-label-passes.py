# Mistake: The smallest label is spread along the edges for only ten passes.
# Breaks on: A long path whose edges are listed against the direction of the spread.

class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        label = list(range(n))
        for _ in range(10):
            for a, b in edges:
                label[a] = label[b] = min(label[a], label[b])
        return len(set(label))
