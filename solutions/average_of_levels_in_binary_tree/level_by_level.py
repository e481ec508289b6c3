# Hold one level at a time. Average its values, and collect its children as the next level.
# Time O(n), extra space O(w) for a widest level of w nodes.

from typing import Optional


class Solution:
    def averageOfLevels(self, root: Optional[TreeNode]) -> list[float]:
        means = []
        level = [root] if root else []
        while level:
            means.append(sum(node.val for node in level) / len(level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return means
