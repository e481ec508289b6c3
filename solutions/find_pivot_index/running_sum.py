# Keep the sum on the left as the index moves. The sum on the right is the total without that and
# without the item.
# Time O(n), space O(1).


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total = sum(nums)
        left = 0
        for index, value in enumerate(nums):
            if left == total - left - value:
                return index
            left += value
        return -1
