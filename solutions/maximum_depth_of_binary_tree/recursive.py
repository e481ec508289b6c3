# A tree is one level deeper than its deeper subtree.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
