# Each node reports its longest zigzag that begins to the left, and that to the right. A left step
# is followed by the left child's zigzag to the right, and the other way round.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def longestZigZag(self, root: Optional[TreeNode]) -> int:
        longest = 0

        def lengths(node: Optional[TreeNode]) -> tuple[int, int]:
            nonlocal longest
            if not node:
                return -1, -1  # This cancels the step to a missing node.
            leftward = 1 + lengths(node.left)[1]
            rightward = 1 + lengths(node.right)[0]
            longest = max(longest, leftward, rightward)
            return leftward, rightward

        lengths(root)
        return longest
