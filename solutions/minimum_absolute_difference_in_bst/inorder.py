# An inorder traversal meets the values in rising order, and the closest two are neighbours in it.
# Time O(n), extra space O(h) for a tree of height h.

import sys
from typing import Optional


class Solution:
    def getMinimumDifference(self, root: Optional[TreeNode]) -> int:
        previous: Optional[int] = None
        smallest = sys.maxsize

        def visit(node: Optional[TreeNode]) -> None:
            nonlocal previous, smallest
            if not node:
                return
            visit(node.left)
            if previous is not None:
                smallest = min(smallest, node.val - previous)
            previous = node.val
            visit(node.right)

        visit(root)
        return smallest
