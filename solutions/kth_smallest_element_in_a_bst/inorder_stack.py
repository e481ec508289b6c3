# Walk the tree inorder with a stack, and stop at the kth node.
# Time O(h + k), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        stack: list[TreeNode] = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            least = stack.pop()
            k -= 1
            if k == 0:
                return least.val
            node = least.right
