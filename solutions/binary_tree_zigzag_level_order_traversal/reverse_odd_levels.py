# Walk the levels from left to right as usual, and reverse the values of every second one.
# Time O(n), extra space O(w) for a tree of width w.

from typing import Optional


class Solution:
    def zigzagLevelOrder(self, root: Optional[TreeNode]) -> list[list[int]]:
        rows: list[list[int]] = []
        level = [root] if root else []
        while level:
            values = [node.val for node in level]
            if len(rows) % 2 == 1:
                values.reverse()
            rows.append(values)
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
