# Mistake: The least label is spread in one forward and one backward pass over the edges instead of until nothing changes.
# Breaks on: It fails on a long path whose edges are listed out of order.
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        label = list(range(n))
        for a, b in edges + edges[::-1]:
            label[a] = label[b] = min(label[a], label[b])
        return len(set(label))
