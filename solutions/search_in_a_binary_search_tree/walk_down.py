# Each comparison rules out one subtree, so a single path leads to the value or to an empty link.
# Time O(h) for a tree of height h, extra space O(1).

from typing import Optional


class Solution:
    def searchBST(self, root: Optional[TreeNode], val: int) -> Optional[TreeNode]:
        node = root
        while node and node.val != val:
            node = node.left if val < node.val else node.right
        return node
