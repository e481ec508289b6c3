# Its own class has required arguments, and a method that the input's nodes need.
class Node:
    def __init__(self, val, neighbors):
        self.val = val
        self.neighbors = neighbors

    def bare_copy(self):
        return Node(self.val, [])


class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        copies = {}

        def clone(original):
            if original not in copies:
                copy = copies[original] = original.bare_copy()
                copy.neighbors.extend(map(clone, original.neighbors))
            return copies[original]

        return node and clone(node)
