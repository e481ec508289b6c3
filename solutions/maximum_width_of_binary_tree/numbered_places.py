# The children of place i are at 2i and 2i + 1. Go level by level, and count each level's places
# from its first node, which keeps the numbers small.
# Time O(n), extra space O(n).

from typing import Optional


class Solution:
    def widthOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        widest = 0
        level = [(root, 0)] if root else []
        while level:
            first, last = level[0][1], level[-1][1]
            widest = max(widest, last - first + 1)
            below = []
            for node, place in level:
                offset = place - first
                if node.left:
                    below.append((node.left, 2 * offset))
                if node.right:
                    below.append((node.right, 2 * offset + 1))
            level = below
        return widest
