# The middle value is the root, and the halves on either side of it are its subtrees.
# Time O(n), extra space O(log n).

from typing import Optional


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> Optional[TreeNode]:
        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            middle = (start + end) // 2
            return TreeNode(nums[middle], build(start, middle), build(middle + 1, end))

        return build(0, len(nums))
