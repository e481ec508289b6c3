# Add up one level at a time, and keep the first level with the greatest sum.
# Time O(n), extra space O(w) for a widest level of w nodes.

from math import inf
from typing import Optional


class Solution:
    def maxLevelSum(self, root: Optional[TreeNode]) -> int:
        best_sum, best_number = -inf, 1
        level = [root] if root else []
        number = 1
        while level:
            total = sum(node.val for node in level)
            if total > best_sum:
                best_sum, best_number = total, number
            level = [child for node in level for child in (node.left, node.right) if child]
            number += 1
        return best_number
