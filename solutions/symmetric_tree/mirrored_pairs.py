# Two trees mirror each other if their roots are equal, their outer subtrees mirror each other, and
# so do their inner ones.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def mirrors(one: Optional[TreeNode], other: Optional[TreeNode]) -> bool:
            if one is None or other is None:
                return one is other
            return one.val == other.val and mirrors(one.left, other.right) and mirrors(one.right, other.left)

        return root is None or mirrors(root.left, root.right)
