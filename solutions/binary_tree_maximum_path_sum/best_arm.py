# Each node returns the best sum of a path going down from it, or 0 if none is worth taking. The
# path that turns at a node joins both its arms.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        assert root
        best = root.val

        def arm(node: Optional[TreeNode]) -> int:
            nonlocal best
            if not node:
                return 0
            left, right = arm(node.left), arm(node.right)
            best = max(best, node.val + left + right)
            return max(0, node.val + max(left, right))

        arm(root)
        return best
