# A stack holds the subtrees still to do. Visit the top node, and push its right child before its
# left, so that the left comes out first.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def preorderTraversal(self, root: Optional[TreeNode]) -> list[int]:
        values = []
        pending = [root] if root else []
        while pending:
            node = pending.pop()
            values.append(node.val)
            if node.right:
                pending.append(node.right)
            if node.left:
                pending.append(node.left)
        return values
