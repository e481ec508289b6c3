# Carry the largest value on the path down, and count the nodes that reach it.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: Optional[TreeNode], largest_above: int) -> int:
            if not node:
                return 0
            is_good = node.val >= largest_above
            largest = max(largest_above, node.val)
            return is_good + count(node.left, largest) + count(node.right, largest)

        return count(root, root.val)
