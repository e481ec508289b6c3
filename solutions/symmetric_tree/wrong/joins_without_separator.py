# expect: wrong-answer
# Compares the halves as text with nothing between the values, so 1 above 23 reads like 12 above 3.

from typing import Optional


class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def text(node: Optional[TreeNode], mirrored: bool) -> str:
            if node is None:
                return "#"
            first, second = (node.right, node.left) if mirrored else (node.left, node.right)
            return str(node.val) + text(first, mirrored) + text(second, mirrored)

        return root is None or text(root.left, False) == text(root.right, True)
