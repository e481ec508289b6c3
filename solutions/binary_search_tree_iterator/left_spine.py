# A stack holds the nodes whose left side is under way, so its top is always next.
# Time O(1) a call on average, extra space O(height).

from typing import Optional


class BSTIterator:
    def __init__(self, root: Optional[TreeNode]) -> None:
        self.ancestors: list[TreeNode] = []
        self._descend(root)

    def next(self) -> int:
        node = self.ancestors.pop()
        self._descend(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.ancestors)

    def _descend(self, node: Optional[TreeNode]) -> None:
        while node:
            self.ancestors.append(node)
            node = node.left
