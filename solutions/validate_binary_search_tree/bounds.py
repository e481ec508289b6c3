# Every subtree must lie strictly between two bounds set by its ancestors. The
# first bounds are infinite, so that no value collides with them.
# Time O(n), extra space O(h) for a tree of height h.

from math import inf
from typing import Optional


class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def lies_between(node: Optional[TreeNode], low: float, high: float) -> bool:
            if node is None:
                return True
            return (
                low < node.val < high
                and lies_between(node.left, low, node.val)
                and lies_between(node.right, node.val, high)
            )

        return lies_between(root, -inf, inf)
