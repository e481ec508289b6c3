# A path's sum is the difference of two running sums from the root. Count the running sums above
# the current node in a map, and look up the one that leaves the target.
# Time O(n), extra space O(n).

from collections import Counter
from typing import Optional


class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        sums = Counter({0: 1})

        def count(node: Optional[TreeNode], above: int) -> int:
            if not node:
                return 0
            total = above + node.val
            paths = sums[total - targetSum]
            sums[total] += 1
            paths += count(node.left, total) + count(node.right, total)
            sums[total] -= 1
            return paths

        return count(root, 0)
