# One of the two subtrees always has only full levels, and their heights tell which. Count that one
# by formula, and go on in the other.
# Time O(log^2 n), extra space O(log n).

from typing import Optional


class Solution:
    def countNodes(self, root: Optional[TreeNode]) -> int:
        def height(node: Optional[TreeNode]) -> int:
            return 1 + height(node.left) if node else 0

        if not root:
            return 0
        left, right = height(root.left), height(root.right)
        # A full subtree of height h and the root make 2^h nodes together.
        if left == right:
            return (1 << left) + self.countNodes(root.right)
        return (1 << right) + self.countNodes(root.left)
