# Walk down as a search for a value just above p would. Every node at which the
# walk turns left is greater than p, and each is smaller than the one before.
# Time O(h) for a tree of height h, extra space O(1).

from typing import Optional


class Solution:
    def inorderSuccessor(self, root: TreeNode, p: TreeNode) -> Optional[TreeNode]:
        successor = None
        node = root
        while node:
            if node.val > p.val:
                successor, node = node, node.left
            else:
                node = node.right
        return successor
