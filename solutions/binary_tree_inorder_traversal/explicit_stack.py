# Go left as far as possible, and stack the nodes on the way. Visit the top one, and do the same
# from its right child.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> list[int]:
        values = []
        waiting: list[TreeNode] = []
        node = root
        while node or waiting:
            while node:
                waiting.append(node)
                node = node.left
            node = waiting.pop()
            values.append(node.val)
            node = node.right
        return values
