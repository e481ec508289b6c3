# Each subtree reports its best total, and its best total without its root. A node that is robbed
# adds the second of each child, and one that is skipped adds the first.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def rob(self, root: Optional[TreeNode]) -> int:
        def totals(node: Optional[TreeNode]) -> tuple[int, int]:
            """The best total, and the best without this node."""
            if not node:
                return 0, 0
            left_best, left_without = totals(node.left)
            right_best, right_without = totals(node.right)
            taken = node.val + left_without + right_without
            skipped = left_best + right_best
            return max(taken, skipped), skipped

        return totals(root)[0]
