# Keep the nodes that wait on a stack, with children pushed last to first.
# Time O(n), extra space O(n).

from typing import Optional


class Solution:
    def preorder(self, root: Optional["Node"]) -> list[int]:
        values = []
        waiting = [root] if root else []
        while waiting:
            node = waiting.pop()
            values.append(node.val)
            waiting.extend(reversed(node.children))
        return values
