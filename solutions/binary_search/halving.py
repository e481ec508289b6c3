# The target can only be in nums[low:high]. Each look at the middle halves that
# range.
# Time O(log n), space O(1).


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle
        return -1
