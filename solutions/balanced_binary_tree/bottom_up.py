# Compute heights from the leaves up, with None for a subtree that is
# unbalanced anywhere.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def balanced_height(node: Optional[TreeNode]) -> Optional[int]:
            if node is None:
                return 0
            left = balanced_height(node.left)
            if left is None:
                return None
            right = balanced_height(node.right)
            if right is None or abs(left - right) > 1:
                return None
            return 1 + max(left, right)

        return balanced_height(root) is not None
