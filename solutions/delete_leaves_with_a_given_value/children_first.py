# Prune both subtrees first. The node's children are then final, so one look tells whether it is a
# leaf that must go.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def removeLeafNodes(self, root: Optional[TreeNode], target: int) -> Optional[TreeNode]:
        if not root:
            return None
        root.left = self.removeLeafNodes(root.left, target)
        root.right = self.removeLeafNodes(root.right, target)
        if root.val == target and not root.left and not root.right:
            return None
        return root
