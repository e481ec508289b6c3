# The longest path that turns at a node has as many links as its two subtrees have levels. One
# pass finds all heights and the best sum.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        longest = 0

        def height(node: Optional[TreeNode]) -> int:
            nonlocal longest
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            longest = max(longest, left + right)
            return 1 + max(left, right)

        height(root)
        return longest
