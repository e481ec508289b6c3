# At each node, hang the right subtree from the rightmost node of the left one, and move the left
# one to the right. The preorder stays the same.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        node = root
        while node:
            if node.left:
                rightmost = node.left
                while rightmost.right:
                    rightmost = rightmost.right
                rightmost.right = node.right
                node.left, node.right = None, node.left
            node = node.right
