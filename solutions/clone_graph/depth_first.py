# Copy each node when it is first met, and remember the copy before going deeper, so that a cycle
# finds it.
# Time O(nodes + edges), extra space O(nodes).

from typing import Optional


class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        copies: dict[Node, Node] = {}

        def copy_of(original: "Node") -> "Node":
            if original not in copies:
                copy = copies[original] = Node(original.val)
                copy.neighbors = [copy_of(neighbor) for neighbor in original.neighbors]
            return copies[original]

        return copy_of(node) if node else None
