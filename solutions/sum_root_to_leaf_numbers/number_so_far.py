# Carry the number down the tree: each node multiplies it by ten and adds its digit. A leaf returns
# its number, and any other node the sum from its children.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def sumNumbers(self, root: Optional[TreeNode]) -> int:
        def total(node: Optional[TreeNode], above: int) -> int:
            if node is None:
                return 0
            number = 10 * above + node.val
            if node.left is None and node.right is None:
                return number
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
