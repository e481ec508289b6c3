# The last unused postorder value is the root of the current stretch of the inorder list, and its
# position splits that stretch. Read backwards, postorder gives the right subtree before the left.
# Time O(n), space O(n).

from typing import Optional


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> Optional[TreeNode]:
        positions = {value: index for index, value in enumerate(inorder)}
        roots = reversed(postorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            node = TreeNode(next(roots))
            middle = positions[node.val]
            node.right = build(middle + 1, end)
            node.left = build(start, middle)
            return node

        return build(0, len(inorder))
