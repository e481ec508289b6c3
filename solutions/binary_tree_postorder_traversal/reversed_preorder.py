# A postorder read backwards is node, right, left. A stack visits the nodes in that order, and the
# list is reversed at the end.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def postorderTraversal(self, root: Optional[TreeNode]) -> list[int]:
        values = []
        pending = [root] if root else []
        while pending:
            node = pending.pop()
            values.append(node.val)
            if node.left:
                pending.append(node.left)
            if node.right:
                pending.append(node.right)
        return values[::-1]
