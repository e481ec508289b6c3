# Mirror both subtrees, and hang each on the opposite side.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
