# A depth-first search that goes left first meets the leaves from left to right. Collect those of
# each tree, and compare the lists.
# Time O(n), extra space O(n), for n nodes in all.

from typing import Optional


class Solution:
    def leafSimilar(self, root1: Optional[TreeNode], root2: Optional[TreeNode]) -> bool:
        def collect(node: Optional[TreeNode], leaves: list[int]) -> list[int]:
            if node:
                if not node.left and not node.right:
                    leaves.append(node.val)
                collect(node.left, leaves)
                collect(node.right, leaves)
            return leaves

        return collect(root1, []) == collect(root2, [])
